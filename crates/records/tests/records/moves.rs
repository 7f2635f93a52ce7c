//! A finished game's moves come back from the ledger.

use freecell_engine::{Game, Id, Save, Variant};
use freecell_records::{Ledger, fact, moves};
use rand_pcg::Pcg32;

const STORED: &str = include_str!("../fixtures/moves-v1.txt");

fn given_up(played: &str, at: u64) -> (Game, String) {
    let mut game = Game::from_link("deal=ms1").unwrap();
    for word in played.split_whitespace() {
        game.play(game.position().parse_move(word).unwrap(), false).unwrap();
    }
    let mut save = Save::new(game.clone(), &mut Pcg32::new(1, 1));
    (save.series, save.played_at) = (Id::parse("00000000000000a1").unwrap(), at);
    (game, fact::begun(&save) + &fact::lost(&save))
}

fn read(lines: &str) -> Option<String> {
    let ledger = Ledger::read(lines, Variant::FreeCell);
    assert_eq!(ledger.unreadable, 0);
    moves::read(lines, &ledger.records[0]).map(|game| game.to_link())
}

#[test]
fn they_are_stored_as_the_fixture_has_them() {
    assert_eq!(given_up("1a 2b", 5).1, STORED);
    assert_eq!(read(STORED).unwrap(), "deal=ms1&moves=1a,2b");
}

#[test]
fn a_long_game_takes_short_lines_in_any_order_and_any_number_of_times() {
    let (game, lines) = given_up(&format!("1a {}", "ab ba ".repeat(900)), 5);
    assert!(lines.lines().all(|line| line.len() < 1024));
    let mixed: Vec<&str> = lines.lines().rev().chain(lines.lines()).collect();
    assert_eq!(read(&mixed.join("\n")), Some(game.to_link()));
}

#[test]
fn the_last_ending_stands_and_a_record_may_have_none() {
    let (later, lines) = given_up("3c", 9);
    assert_eq!(read(&(lines + STORED)), Some(later.to_link()));
    assert_eq!(read(STORED.rsplit_once("00000000000000a1 moves").unwrap().0), None);
}
