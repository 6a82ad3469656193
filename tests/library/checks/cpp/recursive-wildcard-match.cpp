int main() {
    assert(fits("*.c", "a.b.c"));
    assert(fits("*.c", "src/a.c"));
    assert(fits("*", "") && fits("a*b", "ab"));
    assert(fits("a?c", "abc") && !fits("a?c", "ac") && !fits("?", ""));
    assert(!fits("ab", "abc") && !fits("b", "abc"));
    assert(!fits("A", "a") && !fits("[ab]", "a") && !fits("\\*", "*"));
}
