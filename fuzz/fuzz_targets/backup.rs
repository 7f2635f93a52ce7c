//! A backup that opens keeps its games when it is written again.

#![no_main]

use freecell_records::Backup;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for text in [text, &with_end(text)] {
        let Ok(backup) = Backup::read(text) else { continue };
        let again = Backup::read(&backup.write()).expect("its own backup opens");
        assert_eq!((again.saves, again.unreadable), (backup.saves, backup.unreadable));
    }
});

/// No input would find the right digest by chance.
fn with_end(text: &str) -> String {
    let bytes = text.split('\n').flat_map(|line| line.trim_ascii().bytes());
    let digest = bytes.fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{text}\nend {digest:016x}\n")
}
