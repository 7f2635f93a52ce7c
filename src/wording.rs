//! How games, numbers and times read on the page.

use freecell_coach::Light;
use freecell_engine::{Aid, DealKind, Game, Rules, RunLimit};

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
    let rules = game.start().rules();
    let cells = count(rules.cells().into(), "cell");
    facts(&[
        if rules.cells() == Rules::MAX_CELLS { "" } else { &cells },
        if rules.run_limit() == RunLimit::Linear { "linear" } else { "" },
    ])
}

/// The facts that are not empty, in one line.
pub fn facts(facts: &[&str]) -> String {
    joined(&mut facts.iter().filter(|fact| !fact.is_empty()).map(|&fact| fact.to_owned()), " · ")
}

pub fn joined(parts: &mut dyn Iterator<Item = String>, separator: &str) -> String {
    let first = parts.next().unwrap_or_default();
    parts.fold(first, |text, part| text + separator + &part)
}

pub fn verdict(light: Light, is_deal: bool) -> &'static str {
    match light {
        Light::Thinking => "Thinking…",
        Light::Winnable => "Still winnable",
        Light::NoLongerWinnable => "No longer winnable",
        Light::NeverWinnable if is_deal => "This deal cannot be won",
        Light::NeverWinnable => "This board cannot be won",
        Light::Unwinnable => "No win from here",
        Light::Unknown => "Could not tell",
    }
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

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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
