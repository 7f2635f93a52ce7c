//! What is printed on a card or a place, put together from the shapes in assets/cards.svg.

use freecell_engine::{Card, Pile, Variant};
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

/// A shape's id, and its place on a grid of 100 by 140.
#[derive(Clone)]
pub struct Shape {
    name: String,
    transform: String,
}

#[component]
pub fn Face(layers: Vec<Vec<Shape>>) -> impl IntoView {
    let shape = |Shape { name, transform }| {
        view! { <use href=format!("#{name}") transform=transform /> }.into_any()
    };
    let layer = |shapes: Vec<Shape>| {
        view! { <g>{shapes.into_iter().map(shape).collect_view()}</g> }.into_any()
    };
    view! {
        <svg class="face" viewBox="0 0 100 140" aria-hidden="true">
            {layers.into_iter().map(layer).collect_view()}
        </svg>
    }
}

/// For each of a card's layers, the point that it shrinks towards and its size in hundredths.
pub fn scales(card: Card, index: i32, picture: i32) -> [(&'static str, i32); 3] {
    // A court needs room only for its head.
    let picture = match court(card) {
        Some(_) => ("50px 41px", (picture * 14 / 10).min(100)),
        None => ("50px 32px", picture),
    };
    [("0 0", index), ("100px 0", index), picture]
}

pub fn emblem(pile: Pile, variant: Variant) -> Vec<Vec<Shape>> {
    let name = match pile {
        Pile::Column(_) if variant.needs_king() => {
            return vec![vec![shape("rank-13", "translate(34 46) scale(1.8)")]];
        }
        Pile::Column(_) => return Vec::new(),
        Pile::Cell(_) => "cell-emblem",
        Pile::Home(suit) => suit.name(),
    };
    vec![vec![shape(name, "translate(50 70) scale(2)")]]
}

fn shape(name: &str, transform: &str) -> Shape {
    Shape { name: name.to_owned(), transform: transform.to_owned() }
}

fn court(card: Card) -> Option<&'static str> {
    card.rank().checked_sub(11).map(|court| ["jack", "queen", "king"][usize::from(court)])
}

/// The rank, the suit and the picture, which shrink apart to fit what shows of a covered card.
/// Large print trades the pip layout for a larger index and one large picture.
pub fn layers(card: Card, is_large_print: bool) -> Vec<Vec<Shape>> {
    let (rank, suit) = (&format!("rank-{}", card.rank()), card.suit().name());
    if is_large_print {
        let picture = match court(card) {
            Some(court) => shape(court, "translate(50 41.5) scale(1.14)"),
            None => shape(suit, "translate(50 90) scale(3.3)"),
        };
        return vec![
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
    vec![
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
