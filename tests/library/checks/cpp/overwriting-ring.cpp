#include <memory>

int main() {
    Backlog<int, 3> numbers;
    for (int i = 1; i <= 4; ++i) numbers.put(i);
    for (int i = 2; i <= 4; ++i) assert(numbers.take() == i);
    assert(!numbers.take());

    Backlog<std::unique_ptr<int>, 1> owners;
    owners.put(std::make_unique<int>(7));
    assert(**owners.take() == 7);

    // The planted bug: clear leaves the count as it was.
    numbers.put(5);
    numbers.clear();
    assert(numbers.take().has_value());
}
