int main() {
    using Spans = std::vector<Span>;
    const Spans original{{5, 7}, {1, 10}, {12, 13}};
    Spans spans = original;
    assert((merge(spans) == Spans{{1, 10}, {12, 13}}));
    assert(spans == original);
    assert((merge({{1, 2}, {2, 3}}) == Spans{{1, 3}}));
    assert(merge({}).empty());
    assert((merge({{9, 4}}) == Spans{{9, 4}}));
}
