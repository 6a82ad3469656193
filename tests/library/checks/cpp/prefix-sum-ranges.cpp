bool refuses(const Series& series, std::size_t from, std::size_t to) {
    try {
        series.between(from, to);
    } catch (const std::out_of_range&) {
        return true;
    }
    return false;
}

int main() {
    std::vector<int> values{3, -1, 4};
    const Series series(values);
    values[0] = 100;
    assert(series.between(0, 3) == 6);
    assert(series.between(1, 2) == -1);
    assert(series.between(2, 2) == 0);
    assert(refuses(series, 2, 1));
    assert(refuses(series, 0, 4));
    assert(Series({2000000000, 2000000000}).between(0, 2) == 4000000000LL);
}
