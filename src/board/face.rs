//! What is printed on a card or a place.

use freecell_engine::{Card, Pile};

use super::art::{self, Colours, Shape};

const LEFT: i32 = 30;
const MIDDLE: i32 = 50;
const RIGHT: i32 = 70;

/// The heights of the pips in each side column, and of those down the middle.
fn pip_rows(rank: u8) -> (&'static [i32], &'static [i32]) {
    match rank {
        2 => (&[], &[41, 99]),
        3 => (&[], &[41, 70, 99]),
        4 => (&[41, 99], &[]),
        5 => (&[41, 99], &[70]),
        6 => (&[41, 70, 99], &[]),
        7 => (&[41, 70, 99], &[55]),
        8 => (&[41, 70, 99], &[55, 85]),
        9 => (&[39, 60, 80, 101], &[70]),
        _ => (&[39, 60, 80, 101], &[49, 91]),
    }
}

/// How the cards of a board are printed.
#[derive(Clone, Copy, PartialEq)]
pub struct Deck {
    /// Small cards trade the pip layout for a larger index and one large picture.
    pub is_small: bool,
    pub has_four_colours: bool,
}

impl Deck {
    /// The rank, the suit and the picture, which shrink apart to fit what shows of a covered card.
    pub fn images(self, card: Card) -> String {
        let colours = Colours::of(card.suit(), self.has_four_colours);
        layers(card, self.is_small).map(|shapes| art::image(&shapes, &colours)).join(",")
    }
}

/// The point that each of a card's images shrinks towards.
pub fn anchors(card: Card) -> &'static str {
    if court(card).is_some() { "0 0,100% 0,50% 29.3%" } else { "0 0,100% 0,50% 22.9%" }
}

/// The sizes of a card's images, from those of its index and its picture in hundredths.
pub fn sizes(card: Card, index: i32, picture: i32) -> String {
    // A court needs room only for its head.
    let picture = if court(card).is_some() { (picture * 14 / 10).min(100) } else { picture };
    format!("{index}% {index}%,{index}% {index}%,{picture}% {picture}%")
}

pub fn emblem(pile: Pile) -> Option<String> {
    let name = match pile {
        Pile::Column(_) => return None,
        Pile::Cell(_) => "cell-emblem",
        Pile::Home(suit) => suit.name(),
    };
    Some(art::image(&[shape(name, "translate(50 70) scale(2)")], &Colours::OF_EMBLEM))
}

fn shape(name: &str, transform: &str) -> Shape {
    Shape { name: name.to_owned(), transform: transform.to_owned() }
}

fn court(card: Card) -> Option<&'static str> {
    card.rank().checked_sub(11).map(|court| ["jack", "queen", "king"][usize::from(court)])
}

fn layers(card: Card, is_small: bool) -> [Vec<Shape>; 3] {
    let (rank, suit) = (&format!("rank-{}", card.rank()), card.suit().name());
    if is_small {
        let picture = match court(card) {
            Some(court) => shape(court, "translate(50 41.5) scale(1.14)"),
            None => shape(suit, "translate(50 90) scale(3.3)"),
        };
        return [
            vec![shape(rank, "translate(10 7.5) scale(1.6 1.33)")],
            vec![shape(suit, "translate(77 21) scale(1.6)")],
            vec![picture],
        ];
    }
    let mut picture = vec![
        shape(rank, "translate(91 133.5) scale(-.84)"),
        shape(suit, "translate(15.5 125) scale(-.92)"),
    ];
    let mut add = |name: &str, transform: &str| picture.push(shape(name, transform));
    match (card.rank(), court(card)) {
        (_, Some(court)) => {
            add(court, "translate(50 29)");
            add(suit, "translate(21 39) scale(.5)");
        }
        (1, _) => {
            add("ace-wreath", "translate(50 70)");
            add(suit, "translate(50 70) scale(2.1)");
        }
        (rank, None) => {
            let (sides, middle) = pip_rows(rank);
            let size = if rank > 8 { ".84" } else { "1" };
            for (x, rows) in [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)] {
                for y in rows {
                    let flip = if *y > 70 { "-" } else { "" };
                    add(suit, &format!("translate({x} {y}) scale({flip}{size})"));
                }
            }
        }
    }
    [
        vec![shape(rank, "translate(9 6.5) scale(.84)")],
        vec![shape(suit, "translate(84.5 15) scale(.92)")],
        picture,
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_shows_as_many_pips_as_its_rank() {
        for card in Card::DECK.into_iter().filter(|card| card.rank() <= 10) {
            let shapes = layers(card, false).concat();
            let suits = shapes.iter().filter(|shape| shape.name == card.suit().name()).count();
            assert_eq!(suits - 2, usize::from(card.rank()), "{card}");
        }
    }
}
