//! A card's face, put together from the shapes in assets/cards.svg on a grid of 100 by 140.

use freecell_engine::Card;
use leptos::prelude::*;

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

struct Shape {
    name: String,
    transform: String,
    /// The style sheet shrinks those that have one, to fit what shows of a covered card.
    class: Option<&'static str>,
}

#[component]
pub fn Face(card: Card, is_small: bool) -> impl IntoView {
    let shapes = shapes(card, is_small).into_iter().map(|Shape { name, transform, class }| {
        view! {
            <g class=class>
                <use href=format!("#{name}") transform=transform />
            </g>
        }
    });
    view! {
        <svg viewBox="0 0 100 140" aria-hidden="true">
            {shapes.collect_view()}
        </svg>
    }
}

/// Small cards trade the pip layout for a larger index and one large picture.
fn shapes(card: Card, is_small: bool) -> Vec<Shape> {
    let (rank, suit) = (&format!("rank-{}", card.rank()), card.suit().name());
    let court =
        card.rank().checked_sub(11).map(|court| ["jack", "queen", "king"][usize::from(court)]);
    let mut shapes = Vec::new();
    let mut add = |class, name: &str, transform: &str| {
        shapes.push(Shape { name: name.to_owned(), transform: transform.to_owned(), class });
    };

    if is_small {
        add(Some("index-rank"), rank, "translate(10 7.5) scale(1.6 1.33)");
        add(Some("index-suit"), suit, "translate(77 21) scale(1.6)");
        match court {
            Some(court) => add(Some("small-court"), court, "translate(50 41.5) scale(1.14)"),
            None => add(Some("small-pip"), suit, "translate(50 90) scale(3.3)"),
        }
        return shapes;
    }
    add(Some("index-rank"), rank, "translate(9 6.5) scale(.84)");
    add(Some("index-suit"), suit, "translate(84.5 15) scale(.92)");
    add(None, rank, "translate(91 133.5) scale(-.84)");
    add(None, suit, "translate(15.5 125) scale(-.92)");
    match (card.rank(), court) {
        (_, Some(court)) => {
            add(None, court, "translate(50 29)");
            add(None, suit, "translate(21 39) scale(.5)");
        }
        (1, _) => {
            add(None, "ace-wreath", "translate(50 70)");
            add(None, suit, "translate(50 70) scale(2.1)");
        }
        (rank, None) => {
            let (sides, middle) = pip_rows(rank);
            let size = if rank > 8 { ".84" } else { "1" };
            for (x, rows) in [(LEFT, sides), (MIDDLE, middle), (RIGHT, sides)] {
                for y in rows {
                    let flip = if *y > 70 { "-" } else { "" };
                    add(None, suit, &format!("translate({x} {y}) scale({flip}{size})"));
                }
            }
        }
    }
    shapes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_card_shows_as_many_pips_as_its_rank() {
        for card in Card::DECK.into_iter().filter(|card| card.rank() <= 10) {
            let suits =
                shapes(card, false).iter().filter(|shape| shape.name == card.suit().name()).count();
            assert_eq!(suits - 2, usize::from(card.rank()), "{card}");
        }
    }
}
