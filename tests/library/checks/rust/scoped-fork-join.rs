fn main() {
    let items = [1, 2, 3, 4, 5, 6, 7, 8];
    let joined = crunch(&items, 2, &|x: &i32| x.to_string(), &|a, b| a + &b);
    assert_eq!(joined.as_deref(), Some("12345678"));
    assert_eq!(crunch(&[], 2, &|x: &i32| *x, &|a, b| a + b), None);

    let subtract = |levels| crunch(&items, levels, &|x: &i32| *x, &|a, b| a - b);
    assert_ne!(subtract(0), subtract(2));

    let whose = |_: &i32| vec![thread::current().id()];
    let mut ids = crunch(&items, 2, &whose, &|a, b| [a, b].concat()).unwrap();
    ids.dedup();
    assert_eq!(ids.len(), 4);
    assert_eq!(ids[3], thread::current().id());

    let fragile = |x: &i32| if *x == 1 { panic::resume_unwind(Box::new(7)) } else { *x };
    let outcome = panic::catch_unwind(|| crunch(&items, 2, &fragile, &|a, b| a + b));
    assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&7));
}
