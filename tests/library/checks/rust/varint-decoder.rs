fn read(mut bytes: &[u8]) -> (Result<u32, Fault>, usize) {
    (take(&mut bytes), bytes.len())
}

fn main() {
    assert_eq!(read(&[0xac, 0x02, 0x07]), (Ok(300), 1));
    assert_eq!(read(&[0xff, 0xff, 0xff, 0xff, 0x0f]), (Ok(u32::MAX), 0));
    assert_eq!(read(&[0xff, 0xff, 0xff, 0xff, 0x10]), (Err(Fault::Wide), 5));
    assert_eq!(read(&[0x80; 9]), (Err(Fault::Wide), 9));
    assert_eq!(read(&[0xac]), (Err(Fault::Short), 1));
    assert_eq!(read(&[]), (Err(Fault::Short), 0));
    assert_eq!(read(&[0x80, 0x00]), (Ok(0), 0));
}
