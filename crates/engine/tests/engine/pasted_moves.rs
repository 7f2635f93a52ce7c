//! Moves as other solvers print them, and as people write them.

use freecell_engine::{Dialect, Game, Move, MoveList, Pasted, Position, Rules};

use crate::support::{ENDGAME, board, linked, opening};

/// The fixtures are what fc-solve 5.0.0 prints for this board, and this is its line.
const SOLVED: &str = "\
Foundations: H-9 C-9 D-9 S-9
Freecells: - KD - -
:
: TH KS QD JS
: TC KH QS JD
: TS TD KC QH JC
: JH QC
";
const LINE: &str = "2a 2c 2d 2h 31v1 36v1 37v1 3h 4h 5h 5h 4h 4h 4h 4h 1h 7h ah 6h ch bh dh";
const SENTENCES: &str = include_str!("../fixtures/pasted/fc-solve-m.txt");
const WITH_BOARDS: [&str; 3] = [
    include_str!("../fixtures/pasted/fc-solve.txt"),
    include_str!("../fixtures/pasted/fc-solve-sam.txt"),
    include_str!("../fixtures/pasted/fc-solve-p-sam.txt"),
];
const BY_CARD: &str = include_str!("../fixtures/pasted/ms7-moves-by-card.txt");

fn moves(start: &Position, text: &str) -> Result<String, String> {
    let list = MoveList::read(start, text, None).map_err(|cause| cause.to_string())?;
    assert_eq!(list.skipped, None, "{text}");
    Ok(Move::list(&list.moves))
}

#[test]
fn each_output_of_fc_solve_is_read_as_its_solution() {
    for text in WITH_BOARDS.into_iter().chain([SENTENCES]) {
        let trimmed: Vec<&str> = text.lines().map(str::trim_end).collect();
        for text in [text, &trimmed.join("\r\n")] {
            assert_eq!(moves(&board(SOLVED), text).as_deref(), Ok(LINE), "{text}");
        }
    }
}

#[test]
fn a_solution_with_boards_brings_its_own_start() {
    for text in WITH_BOARDS {
        let read = Pasted::read(text, Some(&linked("2")), Rules::default(), None).unwrap();
        assert_eq!(
            (read.game.start(), Move::list(read.game.moves())),
            (&board(SOLVED), LINE.into())
        );
        assert!(moves(&opening("2"), text).unwrap_err().contains("board on line 3"));
    }
}

#[test]
fn a_solution_that_begins_with_the_open_games_cards_keeps_its_name_and_rules() {
    let text = format!("{}3a 32", opening("ms1"));
    let read = Pasted::read(&text, Some(&linked("ms1&cells=3")), Rules::default(), None).unwrap();
    assert_eq!(read.game, linked("ms1&cells=3&moves=3a,32"));
}

#[test]
fn a_board_that_no_move_leads_to_is_reported() {
    let mut parts: Vec<&str> = WITH_BOARDS[0].split("====================").collect();
    parts.remove(2);
    let error = moves(&board(SOLVED), &parts.join("====================")).unwrap_err();
    assert!(error.starts_with("Move 2 ") && error.contains("does not come next"), "{error}");
}

#[test]
fn what_fc_solve_leaves_unsaid_is_worked_out() {
    let without_counts = include_str!("../fixtures/pasted/fc-solve-ms4-sn.txt");
    let line = moves(&opening("ms4"), without_counts).unwrap();
    assert!(line.contains(" 24v2 ") && line.contains(" 18v5 "), "{line}");
    // It prints KD in the second cell, and reads that back as the first.
    let from_blanks = "-=-=-=-=-=-=-=-=-=-=-=-\n\n2b 2c 2d 2h 31 36 37 3h 4h 5h\n\
                       5h 4h 4h 4h 4h 1h 7h bh 6h ch\nah dh";
    assert_eq!(moves(&board(SOLVED), from_blanks).as_deref(), Ok(LINE));
}

#[test]
fn moves_named_by_card_win() {
    for text in [BY_CARD.to_owned(), BY_CARD.to_lowercase(), BY_CARD.replace('\n', ", ")] {
        let list = MoveList::read(&opening("ms7"), &text, None).unwrap();
        assert_eq!((list.moves.len(), list.end.is_won()), (76, true));
        assert_eq!((list.dialect, list.skipped), (Dialect::Explicit, None));
    }
}

#[test]
fn people_name_cards_and_places_in_many_ways() {
    for (text, expected) in [
        ("1. 8♥ home\n2. 8D to the foundation", "5h bh"),
        ("JS -> QD", "13"),
        ("Moves: 5h, bh.", "5h bh"),
        ("- Move the jack of spades onto the queen of diamonds.", "13"),
        ("QH to empty column", "18v3"),
        ("10H to free cell; JS to cell d", "1a 1d"),
        ("8D to column 8", "b8"),
        ("Move 3 cards from stack 0 to stack 7", "18v3"),
    ] {
        assert_eq!(moves(&board(ENDGAME), text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_move_by_card_that_cannot_be_played_says_why() {
    for (text, cause) in [
        ("8C out", "Move 1 (“8C out”) cannot be played. 8♣ is covered."),
        ("8D to 9S", "9♠ is covered."),
        (
            "TH to temp\nJS to temp\nQH to temp\nKD to temp",
            "Move 4 (“KD to temp”) cannot be played. No cell is free.",
        ),
        ("KS to empty pile\nQD to empty pile", "No column is empty."),
        ("8H out\n8D sideways\n8S out", "line 2 (“8D sideways”) is in an unknown form"),
        ("8H out\n8X out", "line 2 (“8X out”) is in an unknown form"),
    ] {
        let error = MoveList::read(&board(ENDGAME), text, Some(Dialect::Explicit)).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn moves_in_an_unknown_form_are_refused_with_the_forms_that_are_read() {
    let packed = include_str!("../fixtures/pasted/ms617-packed.txt");
    let link = "https://example.org/#deal=ms617\n";
    for above in ["", link, "ms617\n", &opening("ms617").to_string()] {
        for unknown in [packed, "c4>f1 c4>c6 c2>f2", "column 4 to cell 1\ncolumn 4 to column 6"] {
            let text = format!("{above}{unknown}");
            let error =
                Pasted::read(&text, Some(&linked("2")), Rules::default(), None).unwrap_err();
            let error = error.to_string();
            assert!(error.starts_with("The moves were not read"), "{text}: {error}");
            assert!(error.contains("standard notation") && error.contains("by card"));
        }
    }
}

#[test]
fn whatever_else_is_not_read_is_named() {
    let text = "#deal=ms1&skin=walnut\n3a 32\nthen the red six\n\nand so on\nuntil it is won";
    let Pasted { game, skipped, .. } = Pasted::read(text, None, Rules::default(), None).unwrap();
    assert_eq!(game, Game::from_link("deal=ms1&moves=3a,32").unwrap());
    assert_eq!(
        skipped.unwrap().to_string(),
        "Not read as cards or moves: line 1 (“skin=walnut”), line 3 (“then the red six”), \
         line 5 (“and so on”) and 1 more."
    );
}
