//! The names of games, their rules and their players.

use freecell_app::{Exercise, Play};
use freecell_engine::{Aid, DealKind, Game, Rules, RunLimit, Variant};
use freecell_table::{Name, Strength};

use super::message::t;
use super::phrases::facts;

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
