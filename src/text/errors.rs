//! Why a link, a text or a file cannot be read.

use freecell_engine::{
    BoardError, Card, Challenge, ChallengeError, Damage, DealError, LinkError, MoveListError,
    NotationError, PasteError, Quote, RulesError, SaveError, Skipped, UnknownGame,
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
        LinkError::CutShort => t!(link_cut_short).into(),
        LinkError::Repeated(word) => t!(link_repeats, word),
        LinkError::Deal(cause) => deal(cause),
        LinkError::Rules(cause) => rules(cause),
        LinkError::Board(cause) => board(cause),
        LinkError::Moves(cause) => moves(cause),
        LinkError::Challenge(cause) => challenge(cause),
    }
}

pub fn deal(error: &DealError) -> String {
    match error {
        DealError::Numbered(word) => t!(no_numbered_deal, word),
        DealError::Microsoft(word) => t!(no_microsoft_deal, word),
        DealError::Shuffle => t!(no_such_shuffle).into(),
    }
}

fn rules(error: &RulesError) -> String {
    match error {
        RulesError::RunLimit(word) => t!(no_such_rule, word),
        RulesError::Cells(word) => t!(bad_cells, word),
        RulesError::FixedCells(game) => {
            t!(fixed_cells, game = games::variant(*game), cells = game.cells())
        }
        RulesError::Game(UnknownGame(word)) => t!(no_such_game, word),
    }
}

pub fn challenge(error: &ChallengeError) -> String {
    match error {
        ChallengeError::NoWin => t!(challenge_no_win).into(),
        ChallengeError::Damaged(word) => t!(challenge_damaged, word),
        ChallengeError::Name => t!(challenge_bad_name, most = Challenge::NAME_CHARS),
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
        BoardError::TooManyColumns { line, columns } => {
            t!(board_too_many_columns, line, columns)
        }
        BoardError::TooFewCells { line, card, cells } => {
            t!(board_too_few_cells, line, card = card.to_string(), cells)
        }
        BoardError::TooManyCells { line, listed, cells } => {
            t!(board_too_many_cells, line, listed, cells)
        }
        BoardError::ColumnTooLong { line, card } => {
            t!(board_column_too_long, line, card = card.to_string())
        }
        BoardError::Misaligned { line, card } => {
            t!(board_misaligned, line, card = card.to_string())
        }
    }
}

fn moves(error: &MoveListError) -> String {
    match error {
        MoveListError::TooLong => t!(moves_too_long).into(),
        MoveListError::NoMoves => t!(no_moves).into(),
        MoveListError::BadMove { number, quote, cause, .. } => {
            let word = match quote {
                Quote::Text(text) => text.clone(),
                Quote::BoardOnLine(line) => t!(board_on_line, line),
            };
            t!(bad_move, number, word, cause = notation(cause))
        }
        MoveListError::UnknownForm { line, text } => t!(moves_in_unknown_form, line, text),
        MoveListError::Board(cause) => board(cause),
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
    }
}

pub fn paste(error: &PasteError) -> String {
    match error {
        PasteError::TooLong => t!(text_too_long).into(),
        PasteError::Nothing | PasteError::ForThePage(_) => t!(text_has_nothing).into(),
        PasteError::OnlyMoves => t!(text_has_only_moves).into(),
        PasteError::Link(cause) => t!(bad_link, cause = link(cause)),
        PasteError::Board(cause) => board(cause),
        PasteError::Moves(cause) => moves(cause),
        PasteError::Rules(cause) => rules(cause),
        PasteError::Deal(cause) => deal(cause),
        PasteError::OnlyMicrosoft { cause, microsoft } => {
            t!(did_you_mean, cause = deal(cause), deal = microsoft.to_string())
        }
        PasteError::MovesOfDeal { deal, cause } => {
            t!(read_as_moves_of_deal, deal = deal.to_string(), cause = moves(cause))
        }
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
        SaveError::Damaged(Damage::Moves) => t!(save_bad_moves).into(),
        SaveError::Damaged(Damage::Cards) => t!(save_bad_cards).into(),
        SaveError::Damaged(Damage::Rules) => t!(save_bad_rules).into(),
        SaveError::Damaged(Damage::Text) => t!(save_is_damaged).into(),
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
    }
}

#[cfg(test)]
mod tests {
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
}
