//! The names of games, their rules and their players.

use freecell_app::practice::{LESSONS, RULE_LESSONS};
use freecell_app::{Exercise, Play};
use freecell_engine::{DealKind, Game, Rules, RunLimit, Variant};
use freecell_table::{Name, Strength};

use super::message::t;
use super::phrases::facts;
use crate::platform::time;

/// An older daily deal goes by its number.
const DAYS_NAMED: usize = 31;

/// The name of the player's own game or of an exercise, or whose board of a table is shown.
pub fn board_title(play: &Play) -> String {
    if let Some(board) = play.board().practice() {
        return match board.exercise {
            Exercise::Lesson(number) => {
                let all = if number <= RULE_LESSONS { RULE_LESSONS } else { LESSONS.len() };
                t!(lesson_title, number, all)
            }
            Exercise::Puzzle(number) => t!(puzzle_title, number),
            Exercise::SaveThisGame => t!(your_mistakes).to_owned(),
            Exercise::BetterMove => t!(second_try).to_owned(),
        };
    }
    match play.board().at_table().map(|board| &board.player) {
        None => match daily_day(play.game()) {
            Some(day) if day == time::today() => t!(todays_deal).to_owned(),
            Some(_) => t!(daily_deal).to_owned(),
            None => game_title(play.game()),
        },
        Some(None) => t!(your_race).to_owned(),
        Some(Some(name)) => t!(watching, player = player(name)),
    }
}

/// The recent day whose deal the game is.
pub fn daily_day(game: &Game) -> Option<u32> {
    (0..=time::today()).rev().take(DAYS_NAMED).find(|&day| game.is_daily(day))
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
    let rules = game.start().rules();
    let name = if rules.variant() == Variant::default() { "" } else { variant(rules.variant()) };
    facts(&[name, &changed_rules(rules)])
}

/// How they differ from the usual ones of their own game.
pub fn changed_rules(rules: Rules) -> String {
    let is_usual = rules.cells() == rules.variant().cells();
    let cells = if is_usual { String::new() } else { t!(cell_count, cells = rules.cells()) };
    facts(&[&cells, if rules.run_limit() == RunLimit::Linear { t!(linear_rule) } else { "" }])
}

pub fn player(name: &Name) -> String {
    match name {
        Name::Person(name) => name.clone(),
        Name::Bot { strength, number: 1 } => bot(*strength).to_owned(),
        Name::Bot { strength, number } => format!("{} {number}", bot(*strength)),
    }
}

fn bot(strength: Strength) -> &'static str {
    match strength {
        Strength::Gentle => t!(bot_gentle),
        Strength::Steady => t!(bot_steady),
        Strength::Sharp => t!(bot_sharp),
    }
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

pub fn aids(game: &Game) -> &'static str {
    if game.aids().next().is_some() { t!(with_help) } else { t!(unaided) }
}

/// "2 undos", or nothing.
pub fn undos(game: &Game) -> String {
    if game.undos() == 0 { String::new() } else { t!(undo_count, undos = game.undos()) }
}
