fn main() {
    let links = [
        vec![(1, 10), (2, 1)],
        vec![(3, 20), (0, 1)],
        vec![(1, 2)],
        vec![],
        vec![],
    ];
    assert_eq!(quote(&links, 0, 1), Some(3));
    assert_eq!(quote(&links, 0, 3), Some(23));
    assert_eq!(quote(&links, 3, 0), None);
    assert_eq!(quote(&links, 0, 4), None);
    assert_eq!(quote(&links, 2, 2), Some(0));
}
