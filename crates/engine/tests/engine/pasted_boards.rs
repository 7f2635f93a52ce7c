//! Boards in the forms that only pasted text and files may have.

use freecell_engine::{Pasted, Position, Rules};

use crate::support::{ENDGAME, board, opening};

const LABELLED: &str = include_str!("../fixtures/pasted/ms7-labelled.board");
const ONE_LINE: &str = include_str!("../fixtures/pasted/ms7-one-line.board");

fn read(text: &str) -> Result<Position, String> {
    let read = Pasted::read(text, None, Rules::default(), None);
    read.map(|read| *read.game.position()).map_err(|cause| cause.to_string())
}

#[test]
fn an_opening_may_be_labelled_or_in_dealing_order_or_on_one_line() {
    let columns = opening("ms7").to_string();
    for text in [
        LABELLED.to_owned(),
        LABELLED.replace("Column ", ""),
        LABELLED.replace("Column ", "").replace(':', "."),
        LABELLED.replace("Column", "COL").replace(':', ""),
        LABELLED.lines().rev().collect::<Vec<_>>().join("\n"),
        ONE_LINE.to_owned(),
        ONE_LINE.replace(' ', ", "),
        ONE_LINE.replacen(" QH", ", QH", 1),
        ONE_LINE.replace(" JH ", "\nJH "),
        ONE_LINE.replace(' ', "\n"),
        columns.replace('\n', " / "),
        columns.replace('\n', ";"),
    ] {
        assert_eq!(read(&text), Ok(opening("ms7")), "{text}");
    }
}

#[test]
fn headers_and_empty_places_may_be_written_in_plain_words() {
    let text = ENDGAME
        .replace("Foundations: H-7 C-7 D-7 S-7", "Home: 7H 7C 7D 7S")
        .replace("Freecells: -", "Free cells: (empty)")
        .replace("\n:\n", "\n: empty\n");
    assert_eq!(read(&text), Ok(board(ENDGAME)));
}

#[test]
fn a_slip_names_its_line_and_card() {
    let as_on_the_table = include_str!("../fixtures/pasted/fc-solve.txt");
    for (text, cause) in [
        (LABELLED.replace("QH", "QX"), "Line 3: “QX” is not a card."),
        (LABELLED.replace(" QH", ""), "Line 8: the board ends without QH."),
        (format!("{LABELLED}QH KD"), "Line 9: a board of this game has only 8 columns."),
        (ONE_LINE.replace("QH", "3D"), "Line 1: 3D is already on line 1."),
        (ONE_LINE.replace(" QH", ""), "Line 1: the board ends without QH."),
        (as_on_the_table.replacen("  KS", " KS", 1), "Line 9: KS is not lined up under a column."),
    ] {
        assert_eq!(read(&text), Err(cause.to_owned()));
    }
}

#[test]
fn a_title_gives_a_board_its_name_or_is_reported_as_skipped() {
    let read = |title| {
        let read = Pasted::read(&format!("{title}\n{LABELLED}"), None, Rules::default(), None);
        let Pasted { game, skipped, .. } = read.unwrap();
        assert_eq!(game.position(), &opening("ms7"));
        (game.deal().map(|deal| deal.to_string()), skipped.map(|skipped| skipped.first))
    };
    assert_eq!(read("Game #7"), (Some("ms7".to_owned()), None));
    for title in
        ["Game #8, as played", "12", "C1 C2 C3 C4 C5 C6 C7 C8", "Free the 8C", "https://a.org/#p=2"]
    {
        assert_eq!(read(title), (None, Some(vec![(1, title.to_owned())])));
    }
}
