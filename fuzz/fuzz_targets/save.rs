//! A save that opens is written again whole, and can be undone and redone.

#![no_main]

use freecell_engine::Save;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut save) = Save::from_json(text) else { return };
    assert_eq!(Save::from_json(&save.to_json()).as_ref(), Ok(&save));
    while save.game.undo() {}
    while save.game.redo() {}
});
