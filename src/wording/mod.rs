//! The words for what the pure crates give as data. Here, how games, numbers and times read.

#[cfg(test)]
mod english;
pub mod message;
mod refusal;
pub mod speech;
pub mod status;

use freecell_coach::{Grade, Light};
use freecell_engine::{DealKind, Game, Rules, RunLimit, Variant};
use freecell_play::{CostlyHelp, Dialog, Exercise, Play};
use freecell_table::Strength;

pub(crate) use message::t;
pub use refusal::refusal;

pub fn dialog_title(dialog: &Dialog) -> &'static str {
    match dialog {
        Dialog::Menu => t!(menu),
        Dialog::Chooser => t!(choose_deal),
        Dialog::Recent => t!(recent_games),
        Dialog::Review => t!(review),
        Dialog::Puzzles => t!(puzzles),
        Dialog::Settings => t!(settings),
        Dialog::Help => t!(help),
        Dialog::Keys => t!(keys),
        Dialog::Statistics => t!(statistics),
        Dialog::Share => t!(share),
        Dialog::Open => t!(open_or_paste),
        Dialog::Backup => t!(backup),
        Dialog::Friends => t!(play_with_friends),
        Dialog::Account => t!(account),
        Dialog::Daily => t!(daily_deals),
        Dialog::Challenge => t!(challenge_title),
        Dialog::Replay => t!(replay_title),
        Dialog::NewGame => t!(new_game_title),
        Dialog::SaveOptions => t!(save_options),
        Dialog::Cost(CostlyHelp::ShowMe) => t!(ask_show_me),
        Dialog::Cost(CostlyHelp::Review) => t!(ask_review),
        Dialog::Cost(CostlyHelp::Replay) => t!(ask_replay),
        Dialog::Resume(_) => t!(resume_title),
    }
}

/// The name of the player's own game or of an exercise, or whose board of a table is shown.
pub fn board_title(play: &Play) -> String {
    if let Some(board) = play.board().practice() {
        return match board.exercise {
            Exercise::Lesson(number) => t!(lesson_title, number),
            Exercise::Puzzle(number) => t!(puzzle_title, number),
            Exercise::SaveThisGame => t!(save_this_game).to_owned(),
            Exercise::BetterMove => t!(second_try).to_owned(),
        };
    }
    match play.board().at_table().map(|board| &board.player) {
        None => game_title(play.game()),
        Some(None) => t!(your_race).to_owned(),
        Some(Some(name)) => t!(watching, player = player(name)),
    }
}

/// "Deal #617", "MS #617", "Shuffle" or "Custom board".
pub fn game_title(game: &Game) -> String {
    let Some(deal) = game.deal() else { return t!(custom_board).to_owned() };
    match (deal.kind(), deal.number()) {
        (DealKind::Microsoft, Some(number)) => t!(microsoft_title, number = number.to_string()),
        (_, Some(number)) => t!(deal_title, number = number.to_string()),
        (_, None) => t!(shuffle_title).to_owned(),
    }
}

/// How the rules differ from the usual ones, which is nothing for most games.
pub fn unusual_rules(game: &Game) -> String {
    rules(game.start().rules())
}

/// The same of any rules.
pub fn rules(rules: Rules) -> String {
    let (variant, cells) = (rules.variant(), t!(cell_count, cells = rules.cells()));
    facts(&[
        if variant == Variant::default() { "" } else { self::variant(variant) },
        if rules.cells() == variant.cells() { "" } else { &cells },
        if rules.run_limit() == RunLimit::Linear { t!(linear_rule) } else { "" },
    ])
}

/// The facts that are not empty, in one line.
pub fn facts(facts: &[&str]) -> String {
    facts.iter().copied().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// The table names its bots in English, the same for everyone.
pub fn player(name: &str) -> String {
    match bot_named(name) {
        Some((Strength::Gentle, number)) => [t!(bot_gentle), number].concat(),
        Some((Strength::Steady, number)) => [t!(bot_steady), number].concat(),
        Some((Strength::Sharp, number)) => [t!(bot_sharp), number].concat(),
        None => name.to_owned(),
    }
}

/// The bot's strength, and the number that tells it from another of that strength.
fn bot_named(name: &str) -> Option<(Strength, &str)> {
    [Strength::Gentle, Strength::Steady, Strength::Sharp].into_iter().find_map(|strength| {
        let number = name.strip_prefix(strength.name())?.strip_prefix(" bot")?;
        number.bytes().all(|it| it == b' ' || it.is_ascii_digit()).then_some((strength, number))
    })
}

pub fn variant(variant: Variant) -> &'static str {
    match variant {
        Variant::FreeCell => t!(game_freecell),
        Variant::Bakers => t!(game_bakers),
        Variant::EightOff => t!(game_eight_off),
        Variant::Seahaven => t!(game_seahaven),
        Variant::ForeCell => t!(game_forecell),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => t!(grade_easy),
        Grade::Medium => t!(grade_medium),
        Grade::Hard => t!(grade_hard),
        Grade::Expert => t!(grade_expert),
        Grade::Unwinnable => t!(grade_unwinnable),
    }
}

pub fn about_grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Easy => t!(about_easy),
        Grade::Medium => t!(about_medium),
        Grade::Hard => t!(about_hard),
        Grade::Expert => t!(about_expert),
        Grade::Unwinnable => t!(about_unwinnable),
    }
}

pub fn verdict(light: Light, is_deal: bool) -> &'static str {
    match light {
        Light::Thinking => t!(thinking),
        Light::Winnable => t!(light_winnable),
        Light::NoLongerWinnable => t!(light_no_longer),
        Light::NeverWinnable if is_deal => t!(light_lost_deal),
        Light::NeverWinnable => t!(light_lost_board),
        Light::Unwinnable => t!(light_lost),
        Light::Unknown => t!(light_unknown),
    }
}

pub fn clock(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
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
    fn only_the_names_of_bots_are_translated() {
        assert_eq!(bot_named("Sharp bot"), Some((Strength::Sharp, "")));
        assert_eq!(bot_named("Gentle bot 2"), Some((Strength::Gentle, " 2")));
        assert_eq!(["Steady bottle", "Ann"].map(bot_named), [None, None]);
    }
}
