std::u32string decode(const std::string& bytes, bool flush = true) {
    Intake intake;
    std::u32string out;
    for (char byte : bytes) intake.feed(byte, out);
    if (flush) intake.flush(out);
    return out;
}

int main() {
    assert(decode("A", false) == U"A");
    assert(decode("\xC3\xA9\xE2\x82\xAC\xF0\x9F\x98\x80") == U"\u00E9\u20AC\U0001F600");
    assert(decode("\xEF\xBB\xBF") == U"\uFEFF");
    for (auto invalid : {"\x80", "\xFF", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        assert(decode(invalid) == U"\uFFFD");
    }
    assert(decode("\xE2\x82z") == U"\uFFFDz");
    assert(decode("\xE2\x82", false).empty());
    assert(decode("\xE2\x82") == U"\uFFFD");
}
