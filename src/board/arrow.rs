use freecell_engine::{Move, Position};

use super::geometry::Point;
use super::layout::Layout;

/// SVG for an arrow from a move's cards to their target. Its head is in assets/icons.svg.
pub fn arrow(layout: &Layout, position: &Position, shown: Move) -> String {
    let point = |pile, index: usize| {
        let card = layout.card_rect(position, pile, index);
        card.corner + Point { x: card.size.x / 2, y: card.size.y / 2 }
    };
    let top = |pile| position.cards(pile).len().saturating_sub(1);
    let (from, to) = (point(shown.from(), top(shown.from())), point(shown.to(), top(shown.to())));
    let line = format!(r#"d="M{} {}L{} {}""#, from.x, from.y, to.x, to.y);
    format!(r##"<svg aria-hidden="true"><path {line} marker-end="url(#arrow-head)"/></svg>"##)
}
