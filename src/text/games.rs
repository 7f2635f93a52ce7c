//! The names of games, their rules and their players.

use freecell_engine::{Aid, DealKind, Game, Rules, RunLimit, Variant};
use freecell_play::{Exercise, Play};
use freecell_table::Strength;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_of_bots_are_translated() {
        assert_eq!(bot_named("Sharp bot"), Some((Strength::Sharp, "")));
        assert_eq!(bot_named("Gentle bot 2"), Some((Strength::Gentle, " 2")));
        assert_eq!(["Steady bottle", "Ann"].map(bot_named), [None, None]);
    }
}
