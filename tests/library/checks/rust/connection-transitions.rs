fn after<const N: usize>(signals: [Signal; N]) -> Link {
    signals.into_iter().fold(Link::Idle, Link::on)
}

fn main() {
    use {Link::*, Signal::*};
    assert_eq!(after([Start, Accepted(7)]), Up { session: 7 });
    assert_eq!(after([Accepted(7)]), Idle);
    assert_eq!(after([Start, Lost, Lost]), Dialing { tries: 3 });
    assert_eq!(after([Start, Lost, Lost, Lost]), Dead);
    assert_eq!(after([Start, Lost, Accepted(7), Lost]), Dialing { tries: 1 });
    assert_eq!(after([Start, Stop]), Idle);
    assert_eq!(after([Start, Accepted(7), Stop]), Idle);
    assert_eq!(after([Start, Accepted(7), Start]), Up { session: 7 });
    for signal in [Start, Accepted(1), Lost, Stop] {
        assert_eq!(Dead.on(signal), Dead);
    }
}
