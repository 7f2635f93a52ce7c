use freecell_engine::{Dialect, Move, MoveList, MoveListError, NotationError};

use crate::support::{ENDGAME, board, opening};

#[test]
fn each_form_of_move_is_read_in_either_case() {
    let position = board(ENDGAME);
    for (word, canonical, count) in [
        ("1A", "1a", 1),
        ("ba", "ba", 1),
        ("b8", "b8", 1),
        ("5H", "5h", 1),
        ("13", "13", 2),
        ("18", "18v1", 1),
        ("18V3", "18v3", 3),
        ("HS5", "hs5", 1),
        ("hda", "hda", 1),
    ] {
        let read = position.parse_move(word).unwrap();
        assert_eq!((read.to_string().as_str(), read.count()), (canonical, count));
    }
}

#[test]
fn counts_are_hexadecimal() {
    let position = board(
        "Founds: H-2 C-J D-K S-2\n: QH JS TH 9S 8H 7S 6H 5S 4H 3S\n: QS JH TS 9H 8S 7H 6S 5H 4S 3H\n: KH KS KC QC",
    );
    let read = position.parse_move("18va").unwrap();
    assert_eq!((read.count(), read.to_string().as_str()), (10, "18va"));
}

#[test]
fn other_words_are_not_moves() {
    let position = board(ENDGAME);
    for word in ["", "1", "19", "0a", "1e", "h1", "hs", "18v", "18v0", "18ve", "18v11", "1aa", "é1"]
    {
        assert_eq!(position.parse_move(word), Err(NotationError::Unreadable), "{word}");
    }
    assert_eq!(position.parse_move("13v2"), Err(NotationError::MisplacedCount));
}

const NEARLY_WON: &str = "Founds: H-T C-T D-T S-T\n: JH KS QD JS\n: JD KH QS\n: JC KD QC\n: QH KC";

#[test]
fn the_catalogue_dialect_moves_whole_runs_and_leaves_out_cards_going_home() {
    let list = MoveList::read(&board(NEARLY_WON), "15", Some(Dialect::Catalogue)).unwrap();
    assert_eq!(Move::list(&list.moves), "15v3 1h 5h");
    let list = MoveList::read(&board(NEARLY_WON), "15", Some(Dialect::Explicit)).unwrap();
    assert_eq!(Move::list(&list.moves), "15v1");
}

#[test]
fn the_dialect_that_wins_is_preferred_and_then_the_explicit_one() {
    let read = |text| MoveList::read(&board(NEARLY_WON), text, None).unwrap();
    assert_eq!(read("15 26").dialect, Dialect::Explicit);
    let winning = read("15 26 37 48");
    assert_eq!((winning.dialect, winning.end.is_won()), (Dialect::Catalogue, true));
}

#[test]
fn the_first_bad_move_of_the_dialect_that_got_further_is_named() {
    let error = MoveList::read(&opening("ms24"), "7a hsb 7c 7c", None).unwrap_err();
    assert_eq!(
        error.to_string(),
        "Move 4 (“7c”) cannot be played. That free cell already holds 8♥."
    );
    assert!(matches!(error, MoveListError::BadMove { dialect: Dialect::Catalogue, .. }));
}

#[test]
fn lines_around_the_moves_are_skipped() {
    let text = "\u{feff}Deal 24\r\n-=-=-=-\r\n\r\n4h, 7a\r\n\r\n7B\t7h\r\n\r\nThis scan made 24 states.\r\n";
    assert_eq!(
        Move::list(&MoveList::read(&opening("ms24"), text, None).unwrap().moves),
        "4h 7a 7b 7h"
    );
}

#[test]
fn a_slip_among_the_moves_is_reported_and_never_skipped() {
    for (text, bad) in
        [("4x 7a\n7b", 1), ("4h\noops\n7a", 2), ("4h 7a\n7b 9h", 4), ("4h\n7x", 2), ("7x\n4h", 1)]
    {
        let error = MoveList::read(&opening("ms24"), text, None).unwrap_err();
        assert!(matches!(error, MoveListError::BadMove { number, .. } if number == bad), "{text}");
    }
}

#[test]
fn empty_and_huge_texts_are_refused() {
    assert_eq!(MoveList::read(&opening("1"), "Solution\n", None), Err(MoveListError::NoMoves));
    let huge = "ab ".repeat(400_000);
    assert_eq!(MoveList::read(&opening("1"), &huge, None), Err(MoveListError::TooLong));
}
