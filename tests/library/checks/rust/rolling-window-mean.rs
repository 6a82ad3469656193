fn main() {
    assert_eq!(smooth(&[1.0, 2.0, 3.0, 7.0], 3), [2.0, 4.0]);
    assert!(smooth(&[], 1).is_empty());
    assert!(smooth(&[1.0, 2.0], 3).is_empty());
    let poisoned = smooth(&[1.0, f64::NAN, 1.0, 1.0], 1);
    assert!(poisoned[0] == 1.0 && poisoned[1..].iter().all(|x| x.is_nan()));
    assert_ne!(smooth(&[1e17, 1.0, 1.0], 1)[2], 1.0);
    std::panic::set_hook(Box::new(|_| {}));
    assert!(std::panic::catch_unwind(|| smooth(&[1.0], 0)).is_err());
}
