int main() {
    const std::string_view padded = " \t a  b\r\n";
    assert(core(padded) == "a  b");
    assert(core(padded).data() == padded.data() + 3);
    assert(core("").empty());
    assert(core("  ").empty());
    assert(core("x") == "x");
    assert(core("\vx") == "\vx");
}
