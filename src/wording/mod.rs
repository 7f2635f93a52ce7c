//! The words for what the pure crates give as data. Here, how games, numbers and times read.

pub mod coach;
pub mod speech;
pub mod status;

use freecell_engine::{Aid, DealKind, Game, Rules, RunLimit, Variant};
use freecell_play::{CostlyHelp, Dialog, Exercise, Play};

pub fn dialog_title(dialog: &Dialog) -> &'static str {
    match dialog {
        Dialog::Menu => "Menu",
        Dialog::Chooser => "Choose a deal",
        Dialog::Recent => "Recent games",
        Dialog::Review => "Review",
        Dialog::Puzzles => "Puzzles",
        Dialog::Settings => "Settings",
        Dialog::Help => "Help",
        Dialog::Keys => "Keys",
        Dialog::Statistics => "Statistics",
        Dialog::Share => "Share",
        Dialog::Open => "Open or paste",
        Dialog::Backup => "Backup",
        Dialog::Friends => "Play with friends",
        Dialog::Account => "Account",
        Dialog::Daily => "Daily deals",
        Dialog::Challenge => "Challenge a friend",
        Dialog::Replay => "The game to beat",
        Dialog::NewGame => "New game",
        Dialog::SaveOptions => "Save options",
        Dialog::Cost(CostlyHelp::ShowMe) => "Let the solver play?",
        Dialog::Cost(CostlyHelp::Review) => "Review before the end?",
        Dialog::Cost(CostlyHelp::Replay) => "Watch before you have won?",
        Dialog::Resume(_) => "This deal is under way",
    }
}

/// The name of the player's own game or of an exercise, or whose board of a table is shown.
pub fn board_title(play: &Play) -> String {
    if let Some(board) = play.board().practice() {
        return match board.exercise {
            Exercise::Lesson(number) => format!("Lesson {number} of 6"),
            Exercise::Puzzle(number) => format!("Puzzle #{number}"),
            Exercise::SaveThisGame => "Save this game".to_owned(),
            Exercise::BetterMove => "Second try".to_owned(),
        };
    }
    match play.board().at_table().map(|board| &board.player) {
        None => game_title(play.game()),
        Some(None) => "Your race".to_owned(),
        Some(Some(player)) => format!("Watching {player}"),
    }
}

/// "Deal #617", "MS #617", "Shuffle" or "Custom board".
pub fn game_title(game: &Game) -> String {
    let Some(deal) = game.deal() else { return "Custom board".to_owned() };
    match (deal.kind(), deal.number()) {
        (DealKind::Microsoft, Some(number)) => format!("MS #{number}"),
        (_, Some(number)) => format!("Deal #{number}"),
        (_, None) => "Shuffle".to_owned(),
    }
}

/// How the rules differ from the usual ones, which is nothing for most games.
pub fn unusual_rules(game: &Game) -> String {
    rules(game.start().rules())
}

/// The same of any rules.
pub fn rules(rules: Rules) -> String {
    let (variant, cells) = (rules.variant(), count(rules.cells().into(), "cell"));
    facts(&[
        if variant == Variant::default() { "" } else { variant.title() },
        if rules.cells() == variant.cells() { "" } else { &cells },
        if rules.run_limit() == RunLimit::Linear { "linear" } else { "" },
    ])
}

/// The facts that are not empty, in one line.
pub fn facts(facts: &[&str]) -> String {
    facts.iter().copied().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// The greatest help that a game has had.
pub fn aids(game: &Game) -> &'static str {
    let had = |wanted| game.aids().any(|aid| aid == wanted);
    match game.aids().last() {
        None => "Unaided",
        Some(Aid::Solver) => "Played by the solver",
        _ if had(Aid::Imported) => "With imported moves",
        _ if had(Aid::Hint) => "With hints",
        _ if had(Aid::Rewind) => "With a rewind",
        _ => "With a warning",
    }
}

/// "2 undos", or nothing.
pub fn undos(game: &Game) -> String {
    if game.undos() == 0 { String::new() } else { count(game.undos() as usize, "undo") }
}

/// Why a game that does not count is neither a win nor a loss.
pub fn not_counted(game: &Game) -> &'static str {
    match game.deal() {
        None => "A pasted position counts as neither a win nor a loss.",
        _ if game.aids().any(|aid| aid == Aid::Solver) => {
            "The solver has played, so this counts as neither a win nor a loss."
        }
        _ => "With imported moves, this counts as neither a win nor a loss.",
    }
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "12,345".
pub fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        more => format!("{},{:03}", thousands(more), number % 1000),
    }
}

pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn ago(milliseconds: u64) -> String {
    let minutes = usize::try_from(milliseconds / 60_000).unwrap_or(usize::MAX);
    let span = match minutes {
        0 => return "just now".to_owned(),
        1..60 => count(minutes, "minute"),
        60..1440 => count(minutes / 60, "hour"),
        _ => count(minutes / 1440, "day"),
    };
    format!("{span} ago")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_has_no_limit() {
        let shown = [0, 59_999, 61_000, 3_600_000, 360_061_000].map(clock);
        assert_eq!(shown, ["0:00", "0:59", "1:01", "1:00:00", "100:01:01"]);
    }

    #[test]
    fn ages_use_their_largest_unit() {
        let shown = [59_999, 60_000, 7_200_000, 86_400_000].map(ago);
        assert_eq!(shown, ["just now", "1 minute ago", "2 hours ago", "1 day ago"]);
    }
}
