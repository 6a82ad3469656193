fn main() {
    for (input, expected) in [
        ("/a//./b/../c/", "/a/c"),
        ("a/../../../b", "../../b"),
        ("/..", "/"),
        ("", "."),
        ("a/..", "."),
        (".git/x", ".git/x"),
        ("a\\..\\b", "a\\..\\b"),
    ] {
        assert_eq!(tidy(input), expected);
    }
}
