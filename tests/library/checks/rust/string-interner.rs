fn main() {
    let mut names = Names::default();
    assert_eq!(["b", "a", "b", "B"].map(|text| names.put(text)), [0, 1, 0, 2]);
    assert_eq!(names.get(1), Some("a"));
    assert_eq!(names.get(99), None);
    assert_eq!(Rc::strong_count(&names.items[0]), 2);

    // The planted bug: is_empty answers the opposite.
    assert!(names.is_empty());
    assert!(!Names::default().is_empty());
}
