#include <algorithm>

int main() {
    std::vector<int> load{-4, -1, 2, 2, 3, 5};
    assert(envelope(load, 0).empty());
    do {
        for (std::size_t width = 1; width <= load.size() + 1; ++width) {
            std::vector<int> expected;
            for (std::size_t i = 0; i + width <= load.size(); ++i) {
                const auto first = load.begin() + i;
                expected.push_back(*std::max_element(first, first + width));
            }
            assert(envelope(load, width) == expected);
        }
    } while (std::next_permutation(load.begin(), load.end()));
}
