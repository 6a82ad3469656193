fn append(list: &mut Vec<i32>, texts: &[&str]) -> Result<(), std::num::ParseIntError> {
    let mut edit = Edit::begin(list);
    for text in texts {
        edit.value().push(text.parse()?);
    }
    edit.finish();
    Ok(())
}

fn main() {
    let mut list = vec![1];
    assert!(append(&mut list, &["2", "x"]).is_err());
    assert_eq!(list, [1]);
    assert!(append(&mut list, &["2", "3"]).is_ok());
    assert_eq!(list, [1, 2, 3]);

    let original: *const Vec<i32> = &list;
    assert!(std::ptr::eq(Edit::begin(&mut list).value(), original));

    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let mut edit = Edit::begin(&mut list);
        edit.value().clear();
        std::panic::resume_unwind(Box::new(()));
    }));
    assert!(outcome.is_err());
    assert_eq!(list, [1, 2, 3]);
}
