fn main() {
    let names = ["interval", "into", "internet"];
    assert_eq!(stem(&names), "int");
    assert_eq!(stem(&names).as_ptr(), names[0].as_ptr());
    assert_eq!(stem(&[]), "");
    assert_eq!(stem(&["Car", "cat"]), "");
    assert_eq!(stem(&["abc", "ab"]), "ab");

    // The planted bug: a character count is used as a byte index.
    assert_eq!(stem(&["étage", "étang"]), "ét");
    std::panic::set_hook(Box::new(|_| {}));
    assert!(std::panic::catch_unwind(|| stem(&["éa", "éb"])).is_err());
}
