fn merged<T: Ord>(lists: Vec<Vec<T>>) -> Vec<T> {
    weave(lists.into_iter().map(Vec::into_iter).collect()).collect()
}

fn main() {
    assert_eq!(merged(vec![vec![1, 4, 5], vec![], vec![2, 4]]), [1, 2, 4, 4, 5]);
    assert_eq!(merged(vec![vec![3, 1], vec![2]]), [2, 3, 1]);
    assert_eq!(weave(vec![3.., 1..]).take(4).collect::<Vec<u32>>(), [1, 2, 3, 3]);

    let fives = [5, 5];
    let tied = merged(vec![vec![&fives[0]], vec![&fives[1]]]);
    assert!(std::ptr::eq(tied[0], &fives[0]));
}
