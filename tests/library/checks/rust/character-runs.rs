fn main() {
    assert_eq!(pack("aabaaa"), [('a', 2), ('b', 1), ('a', 3)]);
    assert_eq!(pack("aba"), [('a', 1), ('b', 1), ('a', 1)]);
    assert!(pack("").is_empty());
    assert_eq!(pack("éé"), [('é', 2)]);
    assert!(std::mem::size_of_val(pack("abc").as_slice()) > "abc".len());
}
