//! The game in words, for screen readers.

use freecell_engine::{Card, Hand, Pile, Position};
use freecell_play::{Announcement, Play};

use super::{board_title, coach, count, facts, unusual_rules};

pub fn announcement(play: &Play, announcement: &Announcement) -> String {
    let (game, position) = (play.game(), play.game().position());
    match announcement {
        Announcement::Opened if play.board().is_own() => {
            let title = facts(&[&board_title(play), &unusual_rules(game)]);
            format!("{title}, {}.", count(game.total() as usize, "move"))
        }
        Announcement::Opened => format!("{}.", board_title(play)),
        Announcement::Moved { before } => changes(before, position),
        Announcement::Undone { before } => format!("Undone. {}", changes(before, position)),
        Announcement::Rewound => format!("Rewound to before move {}.", game.moves().len() + 1),
        Announcement::NothingToUndo => "Nothing to undo.".to_owned(),
        Announcement::NothingToRedo => "Nothing to redo.".to_owned(),
        Announcement::Holding(hand) => held(position, *hand),
        Announcement::PutDown => "Put down.".to_owned(),
        Announcement::Pile(pile) => read_out(position, *pile),
        Announcement::Whereabouts(card) => whereabouts(position, *card),
        Announcement::Light(light) => coach::verdict(*light, game.deal().is_some()).to_owned(),
    }
}

/// Sets the text of a live region. Only a change is spoken, and a repeat must be too.
pub fn announce(region: &mut String, mut words: String) {
    if words == *region {
        words.push('\u{a0}');
    }
    *region = words;
}

fn pile_name(pile: Pile) -> String {
    match pile {
        Pile::Column(_) => format!("column {pile}"),
        Pile::Cell(_) => format!("free cell {}", pile.letter().to_ascii_uppercase()),
        Pile::Home(suit) => format!("{} foundation", suit.name()),
    }
}

fn sentence(mut words: String) -> String {
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words + ". "
}

/// "seven of diamonds, column 8, under 2 cards"
pub fn card(card: Card, pile: Pile, cover: usize) -> String {
    let depth = match (pile, cover) {
        (Pile::Column(_), 0) => ", on top".to_owned(),
        (Pile::Column(_), _) => format!(", under {}", count(cover, "card")),
        _ => String::new(),
    };
    format!("{}, {}{depth}", card.name(), pile_name(pile))
}

/// "column 3, 7 cards"
pub fn place(position: &Position, pile: Pile) -> String {
    match position.cards(pile).len() {
        0 => pile_name(pile) + ", empty",
        cards => format!("{}, {}", pile_name(pile), count(cards, "card")),
    }
}

fn whereabouts(position: &Position, sought: Card) -> String {
    let (pile, index) = position.find(sought);
    sentence(card(sought, pile, position.cards(pile).len() - index - 1))
}

/// A column from its top card down, or with a cell or a foundation all of its kind.
fn read_out(position: &Position, asked: Pile) -> String {
    let is_asked = |pile: &Pile| match asked {
        Pile::Column(_) => *pile == asked,
        _ => std::mem::discriminant(pile) == std::mem::discriminant(&asked),
    };
    let words: String =
        position.piles().filter(is_asked).map(|pile| contents(position, pile)).collect();
    if words.is_empty() { "This game has no free cells.".to_owned() } else { words }
}

pub fn whole_board(position: &Position) -> String {
    position.piles().map(|pile| contents(position, pile)).collect()
}

fn contents(position: &Position, pile: Pile) -> String {
    let shown = if matches!(pile, Pile::Column(_)) { usize::MAX } else { 1 };
    let cards = position.cards(pile);
    let names = Vec::from_iter(cards.iter().rev().take(shown).map(|card| card.name())).join(", ");
    sentence(match cards.len().min(shown) {
        0 => place(position, pile),
        1 => format!("{}: {names}", pile_name(pile)),
        _ => format!("{}, from the top: {names}", pile_name(pile)),
    })
}

fn held(position: &Position, hand: Hand) -> String {
    let cards = position.cards(hand.from());
    let targets = position.piles().filter(|&pile| position.put(hand, pile).is_ok());
    let first_cell = targets.clone().find(|pile| matches!(pile, Pile::Cell(_)));
    let is_worth_saying = |pile: &Pile| !matches!(pile, Pile::Cell(_)) || Some(*pile) == first_cell;
    let targets = Vec::from_iter(targets.filter(is_worth_saying).map(pile_name)).join(", ");
    let held = run(&cards[cards.len() - hand.count()..]);
    let outlook = if targets.is_empty() { "It has nowhere to go" } else { "It can go to " };
    format!("Holding {held}. {outlook}{targets}.")
}

fn run(cards: &[Card]) -> String {
    match cards {
        [lead, _, ..] => format!("{} with {} on it", lead.name(), count(cards.len() - 1, "card")),
        _ => cards.iter().map(|card| card.name()).collect(),
    }
}

/// Which cards have moved, and then which they have uncovered.
fn changes(before: &Position, after: &Position) -> String {
    let [mut moved, mut home, mut uncovered] = [const { String::new() }; 3];
    for pile in after.piles() {
        let (old, new) = (before.cards(pile), after.cards(pile));
        let kept = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        match (pile, &new[kept..]) {
            (Pile::Column(_), []) if kept < old.len() => {
                uncovered += &sentence(match new.last() {
                    Some(top) => format!("uncovers {} in column {pile}", top.name()),
                    None => format!("column {pile} is empty"),
                });
            }
            (_, []) => {}
            (Pile::Home(_), [only]) => home += &sentence(only.name() + " home"),
            (Pile::Home(_), [first, .., last]) => {
                home += &sentence(format!("{} up to {} home", first.name(), last.name()));
            }
            (_, cards) => moved += &sentence(format!("{} to {}", run(cards), pile_name(pile))),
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
