fn main() {
    // Cell is Send but not Sync.
    let slot = Slot::new(std::cell::Cell::new(0));
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| (0..500).for_each(|_| *slot.enter().get().get_mut() += 1));
        }
    });
    let mut pass = slot.enter();
    assert_eq!(pass.get().get(), 1500);
    assert!(slot.flag.load(Relaxed));
    drop(pass);
    assert!(!slot.flag.load(Relaxed));

    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        let _pass = slot.enter();
        std::panic::resume_unwind(Box::new(()));
    }));
    assert!(outcome.is_err());
    assert_eq!(slot.enter().get().get(), 1500);

    let reentrant = std::thread::spawn(|| {
        let slot = Slot::new(());
        let _held = slot.enter();
        slot.enter();
    });
    std::thread::sleep(std::time::Duration::from_millis(20));
    assert!(!reentrant.is_finished());
}
