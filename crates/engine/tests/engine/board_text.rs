use freecell_engine::{BoardError, Pasted, Pile, Position, Rules, RunLimit};

use crate::support::{ENDGAME, board, opening, pile_text, rules};

fn error(text: &str) -> String {
    Position::parse(text, Rules::default()).unwrap_err().to_string()
}

#[test]
fn a_position_is_written_as_fc_solve_reads_it() {
    assert_eq!(board(ENDGAME).to_string(), ENDGAME);
}

#[test]
fn every_spelling_gives_the_same_board() {
    let with_symbols = |selector: &str| {
        let (headers, columns) = ENDGAME.split_at(ENDGAME.find("\n:").unwrap());
        let symbols = [("C", '♣'), ("D", '♦'), ("H", '♥'), ("S", '♠')];
        let columns = symbols.iter().fold(columns.to_owned(), |text, (letter, symbol)| {
            text.replace(letter, &format!("{symbol}{selector}"))
        });
        format!("{headers}{columns}")
    };
    for text in [
        ENDGAME.replace("Foundations", "Founds").replace("Freecells", "FC"),
        ENDGAME.replace("\n: ", "\n").replace("\n:", ""),
        ENDGAME.replace("\n: ", "\n\n").replace("\n:", ""),
        ENDGAME.replace('\n', "\n\n"),
        ENDGAME.replace('T', "10"),
        ENDGAME.to_lowercase(),
        ENDGAME.replace(' ', "\t"),
        ENDGAME.replace(' ', ", "),
        ENDGAME.replace('\n', "\r\n"),
        ENDGAME.replace('\n', "\r"),
        format!("\u{feff}{ENDGAME}"),
        format!("Puzzle: free the 8C\n\n{ENDGAME}"),
        format!("\n \n{ENDGAME}\n\n"),
        with_symbols(""),
        with_symbols("\u{fe0f}"),
    ] {
        assert_eq!(board(&text), board(ENDGAME), "{text}");
        let pasted = Pasted::read(&text, None, Rules::default(), None);
        assert_eq!(pasted.map(|read| *read.game.position()), Ok(board(ENDGAME)), "{text}");
    }
}

#[test]
fn without_colons_a_blank_line_is_an_empty_column_up_to_eight_in_all() {
    let columns = |text| {
        let position = board(&format!("Founds: H-Q C-Q D-Q S-Q\n\nFC:\n{text}"));
        (0..8)
            .map(|column| pile_text(&position, Pile::Column(column)))
            .collect::<Vec<_>>()
            .join("|")
    };
    assert_eq!(columns("KH KC\n\n\nKD KS\n\n"), "KH KC|||KD KS||||");
    assert_eq!(columns("\nKH KC\n\nKD KS"), "|KH KC||KD KS||||");
    assert_eq!(columns("\n\nKH\n\n\n\nKC\nKD\nKS\n"), "|KH||||KC|KD|KS");
}

#[test]
fn empty_cells_may_be_blanks_as_fc_solve_prints_them() {
    let with_cells = |cells| board(&ENDGAME.replace(" - 8D - -", cells));
    assert_eq!(with_cells("      8D        "), board(ENDGAME));
    assert_eq!(with_cells("              8D"), with_cells(" - - - 8D"));
    assert_eq!(with_cells("   8D"), with_cells(" 8D - - -"));
}

#[test]
fn an_opening_deal_is_read_by_columns_or_by_rows() {
    let deal = opening("617");
    let row = |row: usize| -> String {
        let cards = (0..8).filter_map(|column| deal.cards(Pile::Column(column)).get(row));
        cards.map(|card| format!("{card} ")).collect()
    };
    let rows: Vec<String> = (0..7).map(row).collect();
    assert_eq!(board(&deal.to_string()), deal);
    assert_eq!(board(&rows.join("\n")), deal);
    assert_eq!(board(&format!("Game #617\n\n{}\n", rows.join("\n\n"))), deal);
    assert_eq!(error(&rows.join("\n").replace("KH", "oops KH")), "Line 2: “oops” is not a card.");
    assert_eq!(error(&rows.join("\n").replace("KH", "")), "Line 7: the board ends without KH.");
}

#[test]
fn the_number_of_cells_comes_from_the_rules() {
    let with_cells = |cells| Position::parse(ENDGAME, rules(RunLimit::Linear, cells));
    assert_eq!(pile_text(&with_cells(2).unwrap(), Pile::Cell(1)), "8D");
    assert_eq!(pile_text(&with_cells(1).unwrap(), Pile::Cell(0)), "8D");
    assert_eq!(
        with_cells(0).unwrap_err().to_string(),
        "Line 2: there is no free cell for 8D, since this game has 0."
    );
}

#[test]
fn an_error_names_the_line_and_the_card() {
    assert_eq!(error(&ENDGAME.replace("9S", "9X")), "Line 4: “9X” is not a card.");
    assert_eq!(error(&ENDGAME.replace("9S", "8C")), "Line 4: 8C is already on line 3.");
    assert_eq!(error(&ENDGAME.replace("9S", "2S")), "Line 4: 2S is already on line 1.");
    assert_eq!(error(&ENDGAME.replace(" 9S", "")), "Line 10: the board ends without 9S.");
    assert!(error(&ENDGAME.replace("H-7", "H7")).starts_with("Line 1: “H7” is not a foundation"));
    assert_eq!(error(&ENDGAME.replace("9S", "\u{1b}[m")), "Line 4: “\u{fffd}[m” is not a card.");
    let ninth = format!("{}: 9S", ENDGAME.replace(" 9S", ""));
    assert_eq!(error(&ninth), "Line 11: a board of this game has only 8 columns.");
    let slip_in_first_line = opening("617").to_string().replace("AD", "AB");
    assert_eq!(error(&slip_in_first_line), "Line 1: “AB” is not a card.");
}

#[test]
fn a_column_that_could_pass_19_cards_is_refused() {
    let text = "Founds: H-J C-J D-J S-J\n: QH QC QD QS KH KC KD KS";
    assert_eq!(
        error(text),
        "Line 2: the column could grow past 19 cards from KS, which no deal reaches."
    );
    assert_eq!(board(&text.replace(" KS", "\n: KS")).cards(Pile::Column(0)).len(), 7);
}

#[test]
fn empty_and_huge_texts_are_refused() {
    assert_eq!(Position::parse("hello\n", Rules::default()), Err(BoardError::NoCards));
    let huge = format!("{ENDGAME}{}", " ".repeat(1_000_000));
    assert_eq!(Position::parse(&huge, Rules::default()), Err(BoardError::TooLong));
}
