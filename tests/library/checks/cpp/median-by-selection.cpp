int main() {
    assert(!typical({}));
    assert(typical({9, 1, 2}) == 2.0);
    std::vector<double> values{1, 2, 3, 4, 5, 90};
    do {
        const auto before = values;
        assert(typical(values) == 3.5);
        assert(values == before);
    } while (std::next_permutation(values.begin(), values.end()));
}
