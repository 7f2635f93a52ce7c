//! Solved puzzles, and the moves that lost games.

use freecell_engine::Variant::FreeCell;
use freecell_engine::{Game, Id};
use freecell_records::{Blunder, Ledger, Unsaved, solved};

/// As they are stored, which every later version must read.
const SOLVED: [&str; 2] = ["1008", "1"];
const BLUNDERS: &str = include_str!("../fixtures/blunders-v1.txt");
const HELPED: &str = include_str!("../fixtures/helped-v1.txt");

fn blunder(link: &str, played: &str) -> Blunder {
    let position = *Game::from_link(link).unwrap().position();
    Blunder { position, played: position.parse_move(played).unwrap() }
}

fn due(lines: &str) -> Vec<Blunder> {
    Blunder::unsaved(lines, 0).due
}

#[test]
fn solved_puzzles_add_up_in_any_order() {
    let mut values = [String::new(), String::new()];
    for puzzle in [16, 501, 1, 16] {
        let (key, value) = solved::setting_for(puzzle).unwrap();
        let stored = &mut values[usize::from(key == "puzzles-2")];
        *stored = solved::union(stored, &value);
    }
    assert_eq!(values, SOLVED);
    assert_eq!(Vec::from_iter((0..2000).filter(|&it| solved::contains(&values, it))), [1, 16, 501]);
    assert_eq!([0, 1001].map(solved::setting_for), [None, None]);
    assert_eq!(solved::setting_for(1000).unwrap().1.len(), 125);
    assert_eq!(solved::union("é1", "2"), "201");
}

#[test]
fn a_position_waits_from_its_last_loss_until_it_is_saved() {
    let (first, second) = (blunder("deal=ms1&moves=1a", "2b"), blunder("deal=2&cells=1", "3a"));
    let [one, two, three] = [1, 2, 3].map(|id| Id::parse(&format!("{id:016x}")).unwrap());
    let mut lines = vec![first.made(one, 1), second.made(one, 2), first.made(two, 3)];
    assert_eq!(due(&lines.concat()), [first, second]);
    lines.insert(0, first.saved(4));
    assert_eq!((due(&lines.concat()), lines.concat().as_str()), (vec![second], BLUNDERS));
    lines.push(first.made(two, 5));
    assert_eq!(due(&lines.concat()), [second], "found again, as after a reload");
    lines.push(first.made(three, 6));
    assert_eq!(due(&lines.concat()), [first, second]);
}

#[test]
fn a_position_that_was_saved_with_help_rests_for_three_days() {
    const DAY: u64 = 86_400_000;
    let lost = blunder("deal=ms1&moves=1a", "2b");
    let [one, two] = [1, 2].map(|id| Id::parse(&format!("{id:016x}")).unwrap());
    let lines = lost.made(one, 1) + &lost.helped(DAY);
    assert_eq!((lines.as_str(), Ledger::read(&lines, FreeCell).unreadable), (HELPED, 0));
    let (resting, back) = (
        Unsaved { due: vec![], resting: vec![lost] },
        Unsaved { due: vec![lost], resting: vec![] },
    );
    assert_eq!(Blunder::unsaved(&lines, 4 * DAY - 1), resting);
    assert_eq!(Blunder::unsaved(&lines, 4 * DAY), back);
    assert_eq!(Blunder::unsaved(&(lines + &lost.made(two, 2 * DAY)), 2 * DAY), back, "lost again");
}

#[test]
fn no_statistic_counts_them() {
    assert_eq!(Ledger::read(BLUNDERS, FreeCell), Ledger::default());
    assert_eq!(Ledger::read("00000000000000a1 blunder soon", FreeCell).unreadable, 1);
}

#[test]
fn a_position_is_the_same_however_its_link_was_spelt() {
    let lost = blunder("deal=1&game=seahaven", "1a");
    let [one, two] = [1, 2].map(|id| Id::parse(&format!("{id:016x}")).unwrap());
    let stored =
        format!("00000000000000a1{}&rule=update-needed\n", lost.made(one, 1)[16..].trim_end());
    assert_eq!(due(&(stored.clone() + &lost.made(two, 2))), [lost]);
    assert_eq!(due(&(stored.clone() + &lost.saved(2))), []);
    assert_eq!(due(&(stored + "00000000000000a1 saved 2\n" + &lost.made(one, 3))), []);
}
