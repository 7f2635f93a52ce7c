//! How a game's outcome is shown.

use freecell_records::{Outcome, Record};

use crate::text::t;

pub struct ShownResult {
    pub words: &'static str,
    pub class: &'static str,
    pub icon: &'static str,
}

pub fn of(record: &Record) -> ShownResult {
    let (words, class, icon) = match record.outcome() {
        Outcome::Won => (t!(result_won), "won", "lamp-winnable"),
        Outcome::Lost => (t!(result_lost), "lost", "lamp-lost"),
        Outcome::Unwinnable => (t!(result_unwinnable), "open", "lamp-thinking"),
        Outcome::Uncounted => (t!(result_uncounted), "open", "lamp-thinking"),
        Outcome::Unfinished => (t!(result_unfinished), "open", "lamp-thinking"),
    };
    ShownResult { words, class, icon }
}
