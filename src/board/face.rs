//! A card's face, put together from the shapes in assets/cards.svg on a grid of 100 by 140.

use std::fmt::Write;

use freecell_engine::Card;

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

struct Drawing(String);

impl Drawing {
    fn add(&mut self, shape: &str, transform: &str) {
        let _ = write!(self.0, r##"<use href="#{shape}" transform="{transform}"/>"##);
    }

    /// A shape in a group, which the style sheet shrinks to fit what shows of a covered card.
    fn add_fitted(&mut self, class: &str, shape: &str, transform: &str) {
        let _ = write!(self.0, r#"<g class="{class}">"#);
        self.add(shape, transform);
        self.0.push_str("</g>");
    }
}

/// Small cards trade the pip layout for a larger index and one large picture.
pub fn face(card: Card, is_small: bool) -> String {
    let rank = format!("rank-{}", card.rank());
    let suit = card.suit().name();
    let court =
        card.rank().checked_sub(11).map(|court| ["jack", "queen", "king"][usize::from(court)]);
    let mut drawing = Drawing(String::from(r#"<svg viewBox="0 0 100 140" aria-hidden="true">"#));

    if is_small {
        drawing.add_fitted("index-rank", &rank, "translate(10 7.5) scale(1.6 1.33)");
        drawing.add_fitted("index-suit", suit, "translate(77 21) scale(1.6)");
        match court {
            Some(court) => {
                drawing.add_fitted("small-court", court, "translate(50 41.5) scale(1.14)");
            }
            None => drawing.add_fitted("small-pip", suit, "translate(50 90) scale(3.3)"),
        }
    } else {
        drawing.add_fitted("index-rank", &rank, "translate(9 6.5) scale(.84)");
        drawing.add_fitted("index-suit", suit, "translate(84.5 15) scale(.92)");
        drawing.add(&rank, "translate(91 133.5) scale(-.84)");
        drawing.add(suit, "translate(15.5 125) scale(-.92)");
        match (card.rank(), court) {
            (_, Some(court)) => {
                drawing.add(court, "translate(50 29)");
                drawing.add(suit, "translate(21 39) scale(.5)");
            }
            (1, _) => {
                drawing.add("ace-wreath", "translate(50 70)");
                drawing.add(suit, "translate(50 70) scale(2.1)");
            }
            (rank, None) => {
                let (sides, middle) = pip_rows(rank);
                let size = if rank > 8 { ".84" } else { "1" };
                for (x, rows) in [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)] {
                    for y in rows {
                        let flip = if *y > 70 { "-" } else { "" };
                        drawing.add(suit, &format!("translate({x} {y}) scale({flip}{size})"));
                    }
                }
            }
        }
    }
    drawing.0 + "</svg>"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_shows_as_many_pips_as_its_rank() {
        for card in Card::DECK.into_iter().filter(|card| card.rank() <= 10) {
            let suits = face(card, false).matches(card.suit().name()).count();
            assert_eq!(suits - 2, usize::from(card.rank()), "{card}");
        }
    }
}
