fn main() {
    let mut store = Store::new();
    let (a, b) = (store.add("a"), store.add("b"));
    assert_eq!(store.take(&a), Some("a"));
    assert_eq!(store.take(&a), None);
    assert_eq!((store.cells.len(), store.spare.len()), (2, 1));

    let c = store.add("c");
    assert_eq!((c.0, c.1), (a.0, a.1 + 1));
    assert_eq!(store.get(&a), None);
    assert_eq!(store.take(&a), None);
    assert_eq!((store.get(&b), store.get(&c)), (Some(&"b"), Some(&"c")));

    let mut other = Store::new();
    other.add("stranger");
    assert_eq!(other.get(&a), Some(&"stranger"));
}
