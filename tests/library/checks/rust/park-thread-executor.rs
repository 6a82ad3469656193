use std::future::poll_fn;

/// Calls `on_first` and stays pending once, then yields the number of polls.
fn second_poll(mut on_first: impl FnMut(&Waker)) -> impl Future<Output = u32> {
    let mut polls = 0;
    poll_fn(move |cx| {
        polls += 1;
        if polls > 1 {
            return Poll::Ready(polls);
        }
        on_first(cx.waker());
        Poll::Pending
    })
}

fn main() {
    let local = std::rc::Rc::new(1);
    assert_eq!(settle(async move { *local }), 1);
    assert_eq!(settle(async { thread::current().id() }), thread::current().id());
    assert_eq!(settle(second_poll(|waker| waker.wake_by_ref())), 2);

    // A bare unpark must not cause the second poll; only the waker may.
    static WOKEN: AtomicBool = AtomicBool::new(false);
    settle(second_poll(|waker| {
        let waker = waker.clone();
        thread::current().unpark();
        thread::spawn(move || {
            thread::sleep(std::time::Duration::from_millis(20));
            WOKEN.store(true, Ordering::SeqCst);
            waker.wake();
        });
    }));
    assert!(WOKEN.load(Ordering::SeqCst));

    let forgotten = thread::spawn(|| settle(std::future::pending::<()>()));
    thread::sleep(std::time::Duration::from_millis(20));
    assert!(!forgotten.is_finished());
}
