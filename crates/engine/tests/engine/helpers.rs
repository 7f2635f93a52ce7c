use freecell_engine::{Game, Move, Pile, Standing};

use crate::support::{ENDGAME, board, linked, pile_text, play};

/// 4♥ is playable on column 1, and no other card is. The rest lie in rank order beneath.
fn four_of_hearts_with(clubs: u8, diamonds: u8, spades: u8) -> Game {
    let from = |suit: char, home: u8| -> String {
        "A23456789TJQK"[usize::from(home)..].chars().map(|rank| format!(" {rank}{suit}")).collect()
    };
    let split = |cards: String| format!(":{}\n:{}\n", &cards[..18], &cards[18..]);
    let rank = |home: u8| &"0A23"[usize::from(home)..][..1];
    let text = format!(
        "Founds: H-3 C-{} D-{} S-{}\n: 5H 6H 7H 8H 4H\n: 9H TH JH QH KH\n{}{}{}",
        rank(clubs),
        rank(diamonds),
        rank(spades),
        split(from('C', clubs)),
        split(from('D', diamonds)),
        split(from('S', spades)),
    );
    Game::from_position(board(&text))
}

#[test]
fn a_card_is_safe_two_above_the_other_colour_and_three_above_its_own() {
    for ((clubs, diamonds, spades), waiting) in [
        ((2, 1, 2), None),
        ((3, 0, 3), Some("4♥ waits for A♦")),
        ((1, 1, 2), Some("4♥ waits for 2♣")),
        ((2, 3, 1), Some("4♥ waits for 2♠")),
    ] {
        let mut game = four_of_hearts_with(clubs, diamonds, spades);
        assert_eq!(game.position().waiting().map(|why| why.to_string()).as_deref(), waiting);
        assert_eq!(game.send_home(), waiting.is_none());
    }
}

#[test]
fn send_home_repeats_as_one_step_and_counts_each_card() {
    let mut game = Game::from_position(board(ENDGAME));
    assert!(game.send_home());
    assert_eq!(Move::list(game.moves()), "5h 6h bh 6h");
    assert_eq!(game.total(), 4);
    assert!(!game.send_home());
    assert!(game.undo());
    assert_eq!((game.position(), game.can_undo()), (game.start(), false));
}

#[test]
fn automatic_cards_share_the_step_of_their_move_and_never_follow_an_undo() {
    let mut game = linked("ms24");
    play(&mut game, "7a", true);
    assert_eq!(Move::list(game.moves()), "7a 4h");
    game.undo();
    assert_eq!(game.position(), game.start());
    game.redo();
    assert_eq!((Move::list(game.moves()).as_str(), game.total()), ("7a 4h", 4));
}

fn spade_ace_taken_back_to(target: &str) -> Game {
    let mut game = linked("ms24&moves=4h");
    play(&mut game, &format!("hs{target}"), true);
    game
}

#[test]
fn a_card_taken_back_stays_until_the_player_moves_it() {
    let mut game = spade_ace_taken_back_to("a");
    play(&mut game, "8b", true);
    assert_eq!(pile_text(game.position(), Pile::Cell(0)), "AS");
    play(&mut game, "ac", true);
    assert_eq!(Move::list(game.moves()), "4h hsa 8b ac ch");

    game.undo();
    play(&mut game, "8c", true);
    assert_eq!(pile_text(game.position(), Pile::Cell(0)), "AS", "undo restores the mark");
}

#[test]
fn a_card_taken_back_is_released_once_it_has_been_covered() {
    let mut game = Game::from_position(board("Founds: H-J C-Q D-J S-Q\n: QH KH\n: QD KD\n: KC KS"));
    play(&mut game, "hs1", false);
    play(&mut game, "hd1", false);
    assert_eq!(pile_text(game.position(), Pile::Column(0)), "QH KH QS JD");
    play(&mut game, "1h", true);
    assert!(!pile_text(game.position(), Pile::Column(0)).contains("QS"));
}

#[test]
fn send_home_takes_a_card_that_was_taken_back() {
    let mut game = spade_ace_taken_back_to("a");
    assert!(game.send_home());
    assert_eq!(Move::list(game.moves()), "4h hsa ah");
}

#[test]
fn auto_finish_needs_empty_cells_and_ordered_columns() {
    let offered = |rest: &str| board(&format!("Founds: H-J C-J D-J S-J\n{rest}")).can_auto_finish();
    assert!(offered(": KH KD QH\n: KC KS QD QC QS"));
    assert!(!offered(": KH QH KD\n: KC KS QD QC QS"));
    assert!(!offered("FC: QH\n: KH KD\n: KC KS QD QC QS"));
    assert!(!board("Founds: H-K C-K D-K S-K").can_auto_finish());
    assert!(!Game::from_position(board(ENDGAME)).auto_finish());
}

#[test]
fn auto_finish_wins_in_one_step() {
    let mut game =
        Game::from_position(board("Founds: H-J C-J D-J S-J\n: KH KD QH\n: KC KS QD QC QS"));
    assert!(game.auto_finish());
    assert_eq!((game.position().standing(), game.total()), (Standing::Won, 8));
    game.undo();
    assert_eq!(game.position(), game.start());
}
