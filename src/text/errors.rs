//! Why a link, a text or a file cannot be read. A test checks that no cause is left to its English.

use freecell_engine::{
    BoardError, Card, Challenge, ChallengeError, DealError, LinkError, MoveListError,
    NotationError, PasteError, RulesError, SaveError, Skipped,
};
use freecell_records::BackupError;

use super::games;
use super::message::t;
use super::refusal::refusal;
use crate::platform::intl;

pub fn link(error: &LinkError) -> String {
    match error {
        LinkError::NoGame => t!(link_no_game).into(),
        LinkError::TwoGames => t!(link_two_games).into(),
        LinkError::Repeated(word) => t!(link_repeats, word),
        LinkError::Deal(cause) => deal(cause),
        LinkError::Rules(cause) => rules(cause),
        LinkError::Board(cause) => board(cause),
        LinkError::Moves(cause) => moves(cause),
        LinkError::Challenge(cause) => challenge(cause),
        _ => error.to_string(),
    }
}

pub fn deal(error: &DealError) -> String {
    match error {
        DealError::Numbered(word) => t!(no_numbered_deal, word),
        DealError::Microsoft(word) => t!(no_microsoft_deal, word),
        DealError::Shuffle => t!(no_such_shuffle).into(),
        _ => error.to_string(),
    }
}

fn rules(error: &RulesError) -> String {
    match error {
        RulesError::RunLimit(word) => t!(no_such_rule, word),
        RulesError::Cells(word) => t!(bad_cells, word),
        RulesError::FixedCells(game) => {
            t!(fixed_cells, game = games::variant(*game), cells = game.cells())
        }
        RulesError::Game(word) => t!(no_such_game, word),
        _ => error.to_string(),
    }
}

pub fn challenge(error: &ChallengeError) -> String {
    match error {
        ChallengeError::NoWin => t!(challenge_no_win).into(),
        ChallengeError::Damaged(word) => t!(challenge_damaged, word),
        ChallengeError::Name => t!(challenge_bad_name, most = Challenge::NAME_CHARS),
        _ => error.to_string(),
    }
}

/// Cards are named as the text has them.
fn board(error: &BoardError) -> String {
    match error {
        BoardError::TooLong => t!(board_too_long).into(),
        BoardError::NoCards => t!(board_no_cards).into(),
        BoardError::UnknownCard { line, word } => t!(board_unknown_card, line, word),
        BoardError::UnknownFoundation { line, word } => t!(board_unknown_foundation, line, word),
        BoardError::Repeated { line, card, first_line } => {
            t!(board_repeats, line, card = card.to_string(), first_line)
        }
        BoardError::Missing { line, cards } => {
            t!(
                board_lacks,
                line,
                cards = Vec::from_iter(cards.iter().map(Card::to_string)).join(", ")
            )
        }
        BoardError::TooManyColumns { line } => t!(board_over_eight_columns, line),
        BoardError::TooManyColumnsForGame { line, columns } => {
            t!(board_too_many_columns, line, columns)
        }
        BoardError::TooFewCells { line, card, cells } => {
            t!(board_too_few_cells, line, card = card.to_string(), cells)
        }
        BoardError::ColumnTooLong { line, card } => {
            t!(board_column_too_long, line, card = card.to_string())
        }
        BoardError::Misaligned { line, card } => {
            t!(board_misaligned, line, card = card.to_string())
        }
        _ => error.to_string(),
    }
}

fn moves(error: &MoveListError) -> String {
    match error {
        MoveListError::TooLong => t!(moves_too_long).into(),
        MoveListError::NoMoves => t!(no_moves).into(),
        MoveListError::BadMove { number, word, cause, .. } => {
            t!(bad_move, number, word, cause = notation(cause))
        }
        MoveListError::UnknownForm { line, text } => t!(moves_in_unknown_form, line, text),
        MoveListError::Board(cause) => board(cause),
        _ => error.to_string(),
    }
}

fn notation(error: &NotationError) -> String {
    match error {
        NotationError::Unreadable => t!(unreadable_move).into(),
        NotationError::MisplacedCount => t!(misplaced_count).into(),
        NotationError::Covered(card) => t!(written_card_covered, card),
        NotationError::NoFreeCell => t!(no_free_cell).into(),
        NotationError::NoEmptyColumn => t!(no_empty_column).into(),
        NotationError::OtherBoard => t!(other_board).into(),
        NotationError::Refused(cause) => refusal(cause),
        _ => error.to_string(),
    }
}

pub fn paste(error: &PasteError) -> String {
    match error {
        PasteError::TooLong => t!(text_too_long).into(),
        PasteError::Nothing => t!(text_has_nothing).into(),
        PasteError::OnlyMoves => t!(text_has_only_moves).into(),
        PasteError::Link(cause) => t!(bad_link, cause = link(cause)),
        PasteError::Board(cause) => board(cause),
        PasteError::Moves(cause) => moves(cause),
        PasteError::Deal(cause) => deal(cause),
        PasteError::OnlyMicrosoft { cause, microsoft } => {
            t!(did_you_mean, cause = deal(cause), deal = microsoft.to_string())
        }
        PasteError::MovesOfDeal { deal, cause } => {
            t!(read_as_moves_of_deal, deal = deal.to_string(), cause = moves(cause))
        }
        _ => error.to_string(),
    }
}

pub fn skipped(Skipped { first, more, .. }: &Skipped) -> String {
    let mut lines = Vec::from_iter(first.iter().map(|(line, text)| t!(skipped_line, line, text)));
    if *more > 0 {
        lines.push(t!(skipped_more, more));
    }
    t!(skipped, lines = intl::list(&lines))
}

pub fn save(error: &SaveError) -> String {
    match error {
        SaveError::Newer(format) => t!(save_is_newer, format),
        SaveError::Damaged(detail) => damage(detail).into(),
        _ => error.to_string(),
    }
}

/// The engine and the account protocol tell damage apart only by these fixed words.
pub fn damage(detail: &str) -> &'static str {
    match detail {
        "a move is not legal"
        | "its place in the moves is out of range"
        | "its move total is impossible" => t!(save_bad_moves),
        "its cards cannot be read" | "its cards are not those of its deal" => t!(save_bad_cards),
        "its game is unknown" | "its rules are unknown" => t!(save_bad_rules),
        _ => t!(save_is_damaged),
    }
}

pub fn backup(error: &BackupError) -> String {
    match error {
        BackupError::TooLarge => t!(backup_too_large).into(),
        BackupError::NoBackup => t!(no_backup).into(),
        BackupError::Newer(format) => t!(backup_is_newer, format),
        BackupError::CutShort => t!(backup_cut_short).into(),
        BackupError::Changed => t!(backup_changed).into(),
        BackupError::Game(line, cause) => t!(backup_bad_game, line, cause = save(cause)),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::fs::read_to_string;

    use freecell_engine::Save;

    #[test]
    fn a_damaged_save_is_told_by_what_is_wrong_with_it() {
        let whole = include_str!("../../crates/engine/tests/fixtures/save-v2.json");
        for (field, damaged, cause) in [
            ("\"moves\":\"", "\"moves\":\"1a 1a ", "a move is not legal"),
            ("\"total\":", "\"total\":99999999999", "or is missing"),
            ("\"board\":\"", "\"board\":\"AS ", "its cards"),
            ("\"rule\":\"", "\"rule\":\"un", "its rules"),
            ("}", "", "cut short"),
        ] {
            let error = Save::from_json(&whole.replace(field, damaged)).unwrap_err();
            assert!(super::save(&error).contains(cause), "{damaged}: {error}");
        }
    }

    /// The compiler cannot tell, since a later release of each type may add to it.
    #[test]
    fn every_cause_that_the_crates_give_has_its_words() {
        let engine = [
            "link",
            "deal",
            "rules",
            "challenge",
            "board_text",
            "move_list",
            "notation",
            "pasted/mod",
            "save",
        ];
        let mut files = Vec::from(engine.map(|name| (format!("engine/src/{name}"), "text/errors")));
        files.extend([
            ("records/src/backup".into(), "text/errors"),
            ("engine/src/moves".into(), "text/refusal"),
            ("table/src/cause".into(), "features/tables/causes"),
            ("account/src/cause".into(), "features/account/causes"),
        ]);
        for (source, words) in files {
            let words = read_to_string(format!("src/{words}.rs")).unwrap();
            let source = read_to_string(format!("crates/{source}.rs")).unwrap();
            let (name, body) = (source
                .split("pub enum ")
                .filter_map(|rest| rest.split_once(" {\n")))
            .find(|(name, _)| ["Error", "Refusal", "Cause"].iter().any(|kind| name.ends_with(kind)))
            .unwrap();
            let lines = body.lines().take_while(|&line| line != "}").map(str::trim);
            for line in lines.filter(|line| line.starts_with(char::is_uppercase)) {
                let cause = line.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
                assert!(words.contains(&format!("{name}::{cause}")), "{name}::{cause}");
            }
        }
    }
}
