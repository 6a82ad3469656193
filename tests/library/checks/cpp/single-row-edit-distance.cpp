int main() {
    assert(gap("kitten", "sitting") == 3 && gap("sitting", "kitten") == 3);
    assert(gap("same", "same") == 0);
    assert(gap("cat", "cut") == 1 && gap("cart", "cat") == 1);
    assert(gap("", "abc") == 3);
    assert(gap("ab", "ba") == 2);
    assert(gap("\xc3\xa9", "e") == 2);
}
