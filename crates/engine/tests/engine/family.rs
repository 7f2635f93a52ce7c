//! What differs in the other games of the family.

use freecell_engine::Variant::{self, Bakers, EightOff, ForeCell, FreeCell, Seahaven};
use freecell_engine::{Damage, Game, Pasted, Pile, Position, Rules, RunLimit, Save, SaveError};

use crate::support::{linked, pile_text, play, rng};

const VERSION_3: &str = include_str!("../fixtures/save-v3.json");

/// Column 1 ends in a run of one suit, and column 2 in one of two colours. Three cells are empty.
const ENDGAME: &str = "\
Foundations: H-7 C-7 D-7 S-7
Freecells: 8D
: 8C KD QH JH TH
: 9C 8H QS JD TS
: 9H QD KH
: TC KC 9S KS
: TD JS 9D 8S
: JC QC
";

fn endgame(variant: Variant) -> Position {
    Position::parse(ENDGAME, Rules::of(variant)).unwrap()
}

fn ms1(variant: Variant) -> Game {
    linked(&format!("ms1&game={}", variant.name()))
}

#[test]
fn a_deal_is_the_same_order_of_cards_with_the_last_in_the_cells() {
    for (variant, first_column, cells) in [
        (Bakers, "JD KD 2S 4C 3S 6D 6S", ",,,"),
        (EightOff, "JD KD 2S 4C 3S 6D", "6S,,9C,,2H,,6H,"),
        (Seahaven, "JD 9S JS 4D 6D", ",2H,6H,"),
        (ForeCell, "JD KD 2S 4C 3S 6D", "6S,9C,2H,6H"),
    ] {
        let position = *ms1(variant).position();
        let dealt: Vec<_> =
            (0..variant.cells()).map(|cell| pile_text(&position, Pile::Cell(cell))).collect();
        assert_eq!(pile_text(&position, Pile::Column(0)), first_column);
        assert_eq!(dealt.join(","), cells);
    }
}

#[test]
fn each_game_builds_and_starts_columns_in_its_own_way() {
    let is_legal = |word| Variant::ALL.map(|variant| endgame(variant).parse_move(word).is_ok());
    assert_eq!(Variant::ALL, [FreeCell, Bakers, EightOff, Seahaven, ForeCell]);
    assert_eq!(is_legal("13"), [false, true, true, true, false]);
    assert_eq!(is_legal("23"), [true, false, false, false, true]);
    assert_eq!(is_legal("a7"), [true, true, false, false, false]);
    assert_eq!(is_legal("37"), [true; 5]);
}

#[test]
fn refusals_name_the_games_own_rule() {
    let refusal = |variant, from, to, count| {
        let checked = endgame(variant).check(Pile::Column(from), Pile::Column(to), count);
        checked.unwrap_err().to_string()
    };
    assert_eq!(refusal(Bakers, 4, 5, 1), "Only J♣ goes on Q♣.");
    assert_eq!(refusal(Bakers, 1, 2, 3), "Only cards that build down in one suit move together.");
    assert_eq!(refusal(ForeCell, 1, 6, 3), "Only a king starts a column.");
}

#[test]
fn empty_columns_lengthen_a_run_only_where_any_card_starts_one() {
    assert_eq!(Variant::ALL.map(|variant| endgame(variant).run_limit()), [16, 16, 8, 4, 4]);
}

#[test]
fn by_suit_every_playable_card_is_safe() {
    let board = "Founds: H-9 C-5 D-K S-K\n: JH TH\n: 6C KC QC JC\n: TC 9C 8C 7C KH QH";
    let sent = Variant::ALL.map(|variant| {
        let mut game = Game::from_position(Position::parse(board, Rules::of(variant)).unwrap());
        game.send_home()
    });
    assert_eq!(sent, [false, true, true, true, false]);
}

#[test]
fn notation_has_the_games_places_and_no_others() {
    let mut game = ms1(Seahaven);
    play(&mut game, "10a 9D", false);
    assert_eq!(game.moves().iter().map(ToString::to_string).collect::<Vec<_>>(), ["10a", "9d"]);
    play(&mut ms1(EightOff), "1f 2k eb", false);
    for word in ["9a", "10a", "1e", "1k"] {
        let in_freecell = ms1(FreeCell).position().parse_move(word);
        assert_eq!(in_freecell, ms1(FreeCell).position().parse_move("zz"), "{word}");
    }
}

#[test]
fn a_link_names_its_game() {
    assert_eq!(ms1(FreeCell).to_link(), "deal=ms1");
    assert_eq!(linked("1&game=seahaven").to_link(), "deal=1&game=seahaven");
    let bakers = linked("1&game=Baker's%20Game&rule=linear&cells=3");
    assert_eq!(bakers.to_link(), "deal=1&game=bakers&rule=linear&cells=3");
    assert_eq!(Game::from_link(&bakers.to_link()), Ok(bakers));
    assert_eq!(linked("1&game=bakers&rule=linear").start().rules().run_limit(), RunLimit::Linear);
    for (fields, cause) in [
        (
            "game=klondike",
            "“klondike” is not a game that this version has. It has freecell, bakers, eight-off, seahaven and forecell.",
        ),
        ("game=eight-off&cells=4", "Eight Off always has 8 free cells."),
    ] {
        let message = Game::from_link(&format!("deal=1&{fields}")).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn every_released_spelling_of_a_rule_is_read() {
    assert_eq!(linked("1&game=seahaven&rule=update-needed"), linked("1&game=seahaven"));
    assert_eq!(
        linked("1&game=bakers&rule=linear-update-needed"),
        linked("1&game=bakers&rule=linear")
    );
    assert!(Game::from_link("deal=1&rule=update-needed").is_err(), "it has lost its game");
}

#[test]
fn a_challenge_keeps_its_game() {
    let mut game = Game::from_position(
        Position::parse("Founds: H-K C-K D-K S-Q\nKS", Rules::of(Seahaven)).unwrap(),
    );
    play(&mut game, "1h", false);
    let link = game.to_challenge("Ann", 1_000).unwrap().to_link();
    assert_eq!(Game::from_link(&link).unwrap().start(), game.start());
}

#[test]
fn a_shared_solution_opens_as_its_own_game_whatever_is_chosen() {
    for (variant, chosen) in [(Seahaven, FreeCell), (FreeCell, Bakers), (Bakers, ForeCell)] {
        let mut game = ms1(variant);
        play(&mut game, "1a", false);
        let read = Pasted::read(&game.to_solution(), None, Rules::of(chosen), None).unwrap();
        assert_eq!(read.game.position(), game.position());
    }
}

#[test]
fn version_3_opens_whole_and_is_written_for_every_game() {
    let save = Save::from_json(VERSION_3).unwrap();
    assert_eq!(save.to_json(), VERSION_3.trim());
    assert_eq!(save.game.position(), linked("ms1&game=seahaven&moves=10a").position());
    assert!(save.game.can_redo());
    let unknown = Save::from_json(&VERSION_3.replace("seahaven", "spider")).unwrap_err();
    assert_eq!(unknown, SaveError::Damaged(Damage::Rules));
    assert!(Save::new(ms1(FreeCell), &mut rng(1)).to_json().starts_with(r#"{"version":3,"#));
}
