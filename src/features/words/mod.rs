//! Words that several features use.

pub mod coach;
pub mod errors;

use freecell_engine::{Aid, Game};

use crate::platform::intl;
use crate::wording::t;

/// Stands in a message for an element, such as a name in bold.
pub const GAP: &str = "\u{fffc}";

/// What comes before and after the [`GAP`].
pub fn around_gap(text: &str) -> (String, String) {
    let (before, after) = text.split_once(GAP).unwrap_or((text, ""));
    (before.to_owned(), after.to_owned())
}

/// Whole sentences, one after another.
pub fn sentences(first: &str, second: &str) -> String {
    t!(sentences, first, second).trim().to_owned()
}

/// The greatest help that a game has had.
pub fn aids(game: &Game) -> &'static str {
    let had = |wanted| game.aids().any(|aid| aid == wanted);
    match game.aids().last() {
        None => t!(unaided),
        Some(Aid::Solver) => t!(aided_by_solver),
        _ if had(Aid::Imported) => t!(aided_by_import),
        _ if had(Aid::Hint) => t!(aided_by_hints),
        _ if had(Aid::Rewind) => t!(aided_by_rewind),
        _ => t!(aided_by_warning),
    }
}

/// "2 undos", or nothing.
pub fn undos(game: &Game) -> String {
    if game.undos() == 0 { String::new() } else { t!(undo_count, undos = game.undos()) }
}

pub fn ago(milliseconds: u64) -> String {
    match milliseconds / 60_000 {
        0 => t!(just_now).to_owned(),
        minutes @ 1..60 => intl::ago(minutes, "minute"),
        minutes @ 60..1440 => intl::ago(minutes / 60, "hour"),
        minutes => intl::ago(minutes / 1440, "day"),
    }
}

/// The protocol has a device as a browser's name, a system's, both, or neither.
pub fn device(described: &str) -> String {
    match described.split_once(" on ") {
        Some((browser, system)) => t!(device, browser, system),
        None if described == "another browser" => t!(device_unknown).to_owned(),
        None => described.to_owned(),
    }
}
