//! The shape of the arrow from a hint's cards to their target.

use freecell_engine::Move;

use super::geometry::{Point, Rect};
use super::picture::Picture;

/// Between columns it bends down, where there is most bare felt.
pub fn line(picture: &Picture, hint: Move) -> String {
    let middle_of_top = |pile| {
        let top = picture.position().cards(pile).len().saturating_sub(1);
        let card = picture.layout.card_rect(picture.position(), pile, top);
        card.corner + Point { x: card.size.x / 2, y: card.size.y * 11 / 20 }
    };
    let (from, to) = (middle_of_top(hint.from()), middle_of_top(hint.to()));
    let low = (from.y.max(to.y) + (from.x - to.x).abs() / 3).min(picture.layout.size.y);
    format!("M{} {}Q{} {low} {} {}", from.x, from.y, from.x.midpoint(to.x), to.x, to.y)
}

/// The arrow passes behind every rank and suit.
pub fn clip_path(picture: &Picture) -> String {
    let (position, layout) = (picture.position(), picture.layout);
    let mut areas = vec![Rect { corner: Point::default(), size: layout.size }];
    for pile in position.piles() {
        for index in 0..position.cards(pile).len() {
            areas.extend(layout.indices(position, pile, index));
        }
    }
    let outline = |Rect { corner, size }: Rect| {
        format!("M{} {}h{2}v{3}h-{2}z", corner.x, corner.y, size.x, size.y)
    };
    format!("path(evenodd,'{}')", areas.into_iter().map(outline).collect::<String>())
}
