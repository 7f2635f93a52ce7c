//! How a game's outcome is shown.

use freecell_records::{Outcome, Record};

pub struct ShownResult {
    pub words: &'static str,
    pub class: &'static str,
    pub icon: &'static str,
}

pub fn of(record: &Record) -> ShownResult {
    let (words, class, icon) = match record.outcome() {
        Outcome::Won => ("won", "won", "lamp-winnable"),
        Outcome::Lost => ("lost", "lost", "lamp-lost"),
        Outcome::Unwinnable => ("cannot be won", "open", "lamp-thinking"),
        Outcome::Uncounted => ("not counted", "open", "lamp-thinking"),
        Outcome::Unfinished => ("unfinished", "open", "lamp-thinking"),
    };
    ShownResult { words, class, icon }
}
