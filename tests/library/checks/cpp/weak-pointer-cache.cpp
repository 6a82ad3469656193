#include <stdexcept>
#include <thread>

int main() {
    Assets<int, int> assets;
    int calls = 0;
    auto count = [&](int) { return ++calls; };

    auto first = assets.get(1, count);
    assert(assets.get(1, count) == first && calls == 1);
    std::weak_ptr<const int> watch = first;
    first.reset();
    assert(watch.expired());
    assert(*assets.get(1, count) == 2);

    try {
        assets.get(2, [](int) -> int { throw std::runtime_error("no"); });
        assert(false);
    } catch (const std::runtime_error&) {
    }
    assert(*assets.get(2, count) == 3);

    // A rival finishes during the build, which also shows that the mutex is free.
    std::shared_ptr<const int> rival;
    auto loser = assets.get(3, [&](int) {
        std::thread([&] { rival = assets.get(3, count); }).join();
        return -1;
    });
    assert(loser == rival && *loser == 4);
}
