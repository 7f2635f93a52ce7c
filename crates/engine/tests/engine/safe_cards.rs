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
        let told = game
            .position()
            .waiting()
            .map(|it| format!("{} waits for {}", it.card().label(), it.needs().label()));
        assert_eq!(told.as_deref(), waiting);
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
fn auto_finish_needs_every_card_to_go_straight_home() {
    let offered = |rest: &str| board(&format!("Founds: H-J C-J D-J S-J\n{rest}")).can_auto_finish();
    assert!(offered(": KH KD QH\n: KC KS QD QC QS"));
    assert!(offered("FC: QH\n: KH KD\n: KC KS QD QC QS"));
    assert!(offered(": KH QH KD\n: KC KS QD QC QS"));
    assert!(!offered(": KD QH KH\n: KC KS QD QC QS"));
    assert!(!board("Founds: H-K C-K D-K S-K").can_auto_finish());
    assert!(!Game::from_position(board(ENDGAME)).auto_finish());
}

/// No card is safe, and yet all can go home.
const DECIDED: &str = "Founds: C-Q D-7 H-Q S-7\nKS QS JS TS 9S\nKD QD JD TD 9D\n8S KH\n8D KC";

#[test]
fn a_decided_game_takes_one_press_or_none() {
    let mut game = Game::from_position(board(DECIDED));
    assert!(!game.clone().send_home());
    assert!(game.auto_finish() && game.position().is_won());

    game.undo();
    play(&mut game, "1a", true);
    assert!(game.position().is_won());
    game.undo();
    assert_eq!(game.position(), game.start());
}

#[test]
fn a_game_does_not_finish_itself_with_a_card_that_was_taken_back() {
    let mut game = Game::from_position(board(DECIDED));
    play(&mut game, "hca 1b", true);
    assert!(game.position().can_auto_finish());
    play(&mut game, "ac", true);
    assert!(game.position().is_won());
}

#[test]
fn one_tap_keeps_a_card_in_play_while_it_is_not_safe() {
    let position = board(
        "Founds: C-2 D-2 H-4 S-2\nFC: KS KC KH KD\n9H 7H 5H\n9D 8H 6S\nJD 3C 4C\nQS TS 9S 8S 3S\n\
         QC TC 9C 8C 5C\nQH JH TH 6H 3D\nQD TD 8D 6D 5D 4D\nJS JC 7S 7D 7C 6C 5S 4S",
    );
    let moves = |column, index| {
        let hand = position.pick_up(Pile::Column(column), index).unwrap();
        [position.put_by_one_tap(hand), position.put_anywhere(hand)]
            .map(|best| best.unwrap().to_string())
    };
    assert_eq!(moves(0, 2), ["12", "1h"]);
    assert_eq!(moves(5, 4), ["6h", "6h"], "3♦ is safe, though it fits on 4♣");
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
