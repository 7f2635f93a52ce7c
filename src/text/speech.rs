//! The game in words, for screen readers.

use freecell_app::{Announcement, Play};
use freecell_engine::{Card, Hand, Pile, Position};

use super::coach::verdict;
use super::games::{board_title, unusual_rules};
use super::message::t;
use super::phrases::facts;

pub fn announcement(play: &Play, announcement: &Announcement) -> String {
    let (game, position) = (play.game(), play.game().position());
    match announcement {
        Announcement::Opened if play.board().is_own() => {
            let title = facts(&[&board_title(play), &unusual_rules(game)]);
            t!(say_opened, title, moves = game.total())
        }
        Announcement::Opened => board_title(play) + ".",
        Announcement::Moved { before } => changes(before, position),
        Announcement::Undone { before } => {
            sentence(t!(say_undone).into()) + &changes(before, position)
        }
        Announcement::Rewound => t!(say_rewound, number = game.moves().len() + 1),
        Announcement::NothingToUndo => t!(say_no_undo).into(),
        Announcement::NothingToRedo => t!(say_no_redo).into(),
        Announcement::Holding(hand) => held(position, *hand),
        Announcement::PutDown => t!(say_put_down).into(),
        Announcement::Pile(pile) => read_out(position, *pile),
        Announcement::Whereabouts(card) => whereabouts(position, *card),
        Announcement::Light(light) => verdict(*light, game.deal().is_some()).into(),
    }
}

/// Sets the text of a live region. Only a change is spoken, and a repeat must be too.
pub fn announce(region: &mut String, mut words: String) {
    if words == *region {
        words.push('\u{a0}');
    }
    *region = words;
}

pub(super) fn rank_name(rank: u8) -> String {
    t!(rank_name, rank)
}

pub fn card_name(card: Card) -> String {
    t!(card_name, rank = rank_name(card.rank()), suit = card.suit().name())
}

pub(super) fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Column(index) => t!(pile_column, column = index + 1),
        Pile::Cell(_) => t!(pile_cell, letter = String::from(pile.letter().to_ascii_uppercase())),
        Pile::Home(suit) => t!(pile_home, suit = suit.name()),
    }
}

/// One of several. It may begin with a value, which has no capital.
fn sentence(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words + " "
}

/// "seven of diamonds, column 8, under 2 cards"
pub fn card(name: &str, pile: Pile, cover: usize) -> String {
    let is_in_column = matches!(pile, Pile::Column(_));
    let pile = pile_name(pile);
    match cover {
        _ if !is_in_column => t!(card_in_pile, name, pile),
        0 => t!(card_on_top, name, pile),
        cards => t!(card_under, name, pile, cards),
    }
}

/// "column 3, 7 cards"
pub fn place(position: &Position, pile: Pile) -> String {
    match (position.cards(pile).len(), pile_name(pile)) {
        (0, pile) => t!(pile_empty, pile),
        (cards, pile) => t!(pile_with_cards, pile, cards),
    }
}

fn whereabouts(position: &Position, sought: Card) -> String {
    let (pile, index) = position.find(sought);
    sentence(card(&card_name(sought), pile, position.cards(pile).len() - index - 1) + ".")
}

/// A column from its top card down, or with a cell or a foundation all of its kind.
fn read_out(position: &Position, asked: Pile) -> String {
    let is_asked = |pile: &Pile| match asked {
        Pile::Column(_) => *pile == asked,
        _ => std::mem::discriminant(pile) == std::mem::discriminant(&asked),
    };
    let words: String =
        position.piles().filter(is_asked).map(|pile| contents(position, pile)).collect();
    if words.is_empty() { t!(say_no_cells).into() } else { words }
}

pub fn whole_board(position: &Position) -> String {
    position.piles().map(|pile| contents(position, pile)).collect()
}

fn contents(position: &Position, pile: Pile) -> String {
    let shown = if matches!(pile, Pile::Column(_)) { usize::MAX } else { 1 };
    let cards = position.cards(pile);
    let names = Vec::from_iter(cards.iter().rev().take(shown).copied().map(card_name)).join(", ");
    sentence(match cards.len().min(shown) {
        0 => place(position, pile) + ".",
        1 => t!(say_pile_has, pile = pile_name(pile), name = names),
        _ => t!(say_pile_from_top, pile = pile_name(pile), names),
    })
}

fn held(position: &Position, hand: Hand) -> String {
    let cards = position.cards(hand.from());
    let targets = position.piles().filter(|&pile| position.put(hand, pile).is_ok());
    let first_cell = targets.clone().find(|pile| matches!(pile, Pile::Cell(_)));
    let is_worth_saying = |pile: &Pile| !matches!(pile, Pile::Cell(_)) || Some(*pile) == first_cell;
    let piles = Vec::from_iter(targets.filter(is_worth_saying).map(pile_name)).join(", ");
    let name = run(&cards[cards.len() - hand.count()..]);
    if piles.is_empty() { t!(say_holding_stuck, name) } else { t!(say_holding, name, piles) }
}

fn run(cards: &[Card]) -> String {
    match cards.len() - 1 {
        0 => card_name(cards[0]),
        more => t!(run_name, name = card_name(cards[0]), cards = more),
    }
}

/// Which cards have moved, and then which they have uncovered.
fn changes(before: &Position, after: &Position) -> String {
    let [mut moved, mut home, mut uncovered] = [const { String::new() }; 3];
    for pile in after.piles() {
        let (old, new) = (before.cards(pile), after.cards(pile));
        let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        match (pile, &new[kept..]) {
            (Pile::Column(index), []) if kept < old.len() => {
                uncovered += &sentence(match new.last() {
                    Some(top) => t!(say_uncovers, name = card_name(*top), column = index + 1),
                    None => t!(say_column_empty, column = index + 1),
                });
            }
            (_, []) => {}
            (Pile::Home(_), [only]) => home += &sentence(t!(say_home, name = card_name(*only))),
            (Pile::Home(_), [first, .., last]) => {
                home += &sentence(t!(
                    say_several_home,
                    first = card_name(*first),
                    last = card_name(*last)
                ));
            }
            (_, cards) => {
                moved += &sentence(t!(say_moved, name = run(cards), pile = pile_name(pile)));
            }
        }
    }
    if after.is_won() { home } else { moved + &home + &uncovered }
}

#[cfg(test)]
mod tests {
    use freecell_engine::{Game, Suit};

    use super::*;

    #[test]
    fn a_move_is_told_with_what_follows_it_and_what_it_uncovers() {
        let mut game = Game::from_link("deal=ms24").unwrap();
        game.play(game.position().parse_move("7a").unwrap(), true).unwrap();
        assert_eq!(
            changes(game.start(), game.position()),
            "Jack of diamonds to free cell A. Ace of spades home. \
             Uncovers six of diamonds in column 4. Uncovers eight of hearts in column 7. "
        );
    }

    #[test]
    fn one_key_reads_all_cells_or_all_foundations() {
        let game = Game::from_link("deal=617&cells=2&moves=8a").unwrap();
        let read = |pile| read_out(game.position(), pile);
        assert_eq!(read(Pile::Cell(0)), "Free cell A: seven of diamonds. Free cell B, empty. ");
        assert_eq!(read(Pile::Home(Suit::Clubs)).matches("foundation, empty").count(), 4);
        assert!(read(Pile::Column(7)).starts_with("Column 8, from the top: king of spades, ace"));
    }
}
