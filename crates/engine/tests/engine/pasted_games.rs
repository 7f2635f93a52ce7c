//! Which game of the family a pasted text is read as.

use freecell_engine::Variant::{self, Bakers, EightOff, FreeCell, Seahaven};
use freecell_engine::{Game, Move, MoveList, Pasted, Position, Rules};

use crate::support::{ENDGAME, linked, opening};

/// The fixture is what fc-solve 5.0.0 prints for this board.
const EIGHT_OFF: &str = "Founds: H-T C-K D-K S-J\nFC: QH - - - - QS - JH\n: KH\n: KS";
const EIGHT_OFF_DRAWN: &str = include_str!("../fixtures/pasted/fc-solve-eight-off.txt");
const SEAHAVEN_DRAWN: &str = include_str!("../fixtures/pasted/fc-solve-seahaven.txt");

fn read(text: &str) -> Result<Pasted, String> {
    Pasted::read(text, None, Rules::default(), None).map_err(|cause| cause.to_string())
}

/// The game, and whether any line is reported as not read.
fn game_of(text: &str) -> Result<(Variant, bool), String> {
    read(text).map(|read| (read.game.start().rules().variant(), read.skipped.is_some()))
}

#[test]
fn a_title_that_names_a_game_is_used_and_not_reported() {
    for (title, variant) in [
        ("BAKERS GAME", Bakers),
        ("bakers", Bakers),
        ("Ｂａｋｅｒ’ｓ Ｇａｍｅ", Bakers),
        ("Game: Baker's Game", Bakers),
        ("My hardest Baker's Game so far", Bakers),
        ("Baker's Game #8", Bakers),
        ("Deal #8\nEasy · Baker’s Game", Bakers),
        ("FreeCell Pro, EightOff", EightOff),
        ("\"Seahaven\",,,", Seahaven),
    ] {
        let is_reported = title.contains('\n');
        let text = format!("{title}\n{}", opening("617"));
        assert_eq!(game_of(&text), Ok((variant, is_reported)), "{title}");
    }
    assert_eq!(read("Eight Off 617").unwrap().game, linked("617&game=eight-off"));
}

#[test]
fn prose_sets_no_rules_and_is_reported() {
    for title in [
        "I was eight off par",
        "Baker's Half Dozen",
        "Baker's Game or Eight Off?",
        "2 cells",
        "Easy · stuck with 2 cells",
        "A linear solution",
    ] {
        let read = read(&format!("{title}\n{ENDGAME}")).unwrap();
        assert_eq!(read.game.start().rules(), Rules::default(), "{title}");
        assert!(read.skipped.is_some(), "{title}");
    }
}

#[test]
fn a_title_of_a_game_that_there_is_not_is_refused() {
    for (title, cause) in [
        ("Baker's Dozen", "“Baker’s Dozen” is not a game that this version has."),
        ("Relaxed Seahaven Towers #3", "“Relaxed Seahaven” is not a game"),
        ("Kings Only Baker's Game", "is not a game"),
        ("FreeCell, 6 cells", "0 to 4 free cells, not “6”"),
        ("Eight Off, 4 cells", "Eight Off always has 8 free cells."),
    ] {
        let error = read(&format!("{title}\n{ENDGAME}")).unwrap_err();
        assert!(error.contains(cause), "{title}: {error}");
    }
    assert_eq!(read("Better than Spider: a.org/#deal=1").unwrap().game, linked("1"));
}

#[test]
fn a_board_with_eight_cells_or_ten_columns_is_never_taken_for_freecell() {
    let eight_cells = ENDGAME.replace("8D - -", "8D - - - - - -");
    let ten_columns = format!("{ENDGAME}:\n:\n");
    for (text, variant, refusal) in [
        (&*eight_cells, EightOff, "the board lists 8 free cells, but this game has 4."),
        (EIGHT_OFF_DRAWN, EightOff, "the board lists 8 free cells, but this game has 4."),
        (&ten_columns, Seahaven, "a board of this game has only 8 columns."),
        (SEAHAVEN_DRAWN, Seahaven, "a board of this game has only 8 columns."),
    ] {
        assert_eq!(game_of(text), Ok((variant, false)), "{text}");
        let error = read(&format!("FreeCell\n{text}")).unwrap_err();
        assert!(error.ends_with(refusal), "{error}");
    }
    let as_blanks = ENDGAME.replace(" - 8D - -", &format!("{:32}", "      8D"));
    assert_eq!(game_of(&as_blanks), Ok((EightOff, false)));
    assert!(Position::parse(&eight_cells, Rules::default()).is_err());
    let error = read(&ENDGAME.replace("8D - -", "8D - - - -")).unwrap_err();
    assert_eq!(error, "Line 2: the board lists 6 free cells, but this game has 4.");
}

#[test]
fn brackets_and_rules_under_a_board_are_no_more_places() {
    for text in [ENDGAME.replace("- 8D - -", "[ ] 8D [ ] [ ]"), format!("{ENDGAME}---\n---\n")] {
        assert_eq!(game_of(&text), Ok((FreeCell, false)), "{text}");
    }
}

#[test]
fn the_cells_of_eight_off_are_read_in_the_two_rows_that_fc_solve_draws() {
    let start = Position::parse(EIGHT_OFF, Rules::of(EightOff)).unwrap();
    let trimmed: Vec<&str> = EIGHT_OFF_DRAWN.lines().map(str::trim_end).collect();
    for text in [EIGHT_OFF_DRAWN, &trimmed.join("\r\n"), &trimmed.join("\n\n")] {
        let list = MoveList::read(&start, text, None).unwrap();
        assert!(list.end.is_won() && list.skipped.is_none(), "{text}");
        let game = read(text).unwrap().game;
        assert_eq!((game.start(), game.moves()), (&start, &*list.moves), "{text}");
    }
}

#[test]
fn a_board_that_the_open_game_or_a_link_shows_keeps_their_game() {
    let bakers = linked("ms1&game=bakers");
    let read = |text: String| Pasted::read(&text, Some(&bakers), Rules::default(), None).unwrap();
    assert_eq!(read(format!("{}1a", bakers.start())).game, linked("ms1&game=bakers&moves=1a"));
    assert_eq!(read(format!("#{}\n{}", bakers.to_link(), bakers.start())).game, bakers);
}

#[test]
fn a_title_goes_before_the_rules_of_the_open_game() {
    let open = linked("ms1&cells=2");
    let read = |text| Pasted::read(text, Some(&open), Rules::default(), None).map(|it| it.game);
    assert_eq!(read("MS #1 · Baker’s Game\n1a"), Ok(linked("ms1&game=bakers&moves=1a")));
    assert!(read("Baker’s Game\n1a").is_err());
}

#[test]
fn a_list_of_moves_reports_its_title_only_if_that_is_for_another_game() {
    let is_reported = |game: Game| {
        let list = MoveList::read(game.start(), "Baker’s Game\n1a", None).unwrap();
        assert_eq!(Move::list(&list.moves), "1a");
        list.skipped.is_some()
    };
    assert_eq!([linked("1&game=bakers"), linked("1")].map(is_reported), [false, true]);
}
