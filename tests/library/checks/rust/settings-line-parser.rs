fn main() {
    let text = "# note\n\n name = two words \na=1\na=2\nurl=b=c\nx=1 # kept";
    let map = load(text).unwrap();
    assert_eq!(map.len(), 4);
    assert_eq!(map["name"], "two words");
    assert_eq!(map["a"], "2");
    assert_eq!(map["url"], "b=c");
    assert_eq!(map["x"], "1 # kept");
    assert!(text.as_bytes().as_ptr_range().contains(&map["a"].as_ptr()));
    assert_eq!(load("a=1\n\nbroken\nworse"), Err("line 3".to_string()));
}
