use freecell_engine::Move;
use leptos::prelude::*;

use super::geometry::Point;
use super::picture::Picture;

/// From a hint's cards to their target. Its head is in assets/icons.svg.
#[component]
pub fn Arrow(picture: Memo<Picture>) -> impl IntoView {
    let line = Memo::new(move |_| {
        let picture = picture.read();
        picture.hint.map(|hint| line_of(&picture, hint)).unwrap_or_default()
    });
    view! {
        <svg class="arrow" aria-hidden="true" hidden=move || line.get().is_empty()>
            <path d=line marker-end="url(#arrow-head)" />
        </svg>
    }
}

fn line_of(picture: &Picture, hint: Move) -> String {
    let middle_of_top = |pile| {
        let top = picture.position().cards(pile).len().saturating_sub(1);
        let card = picture.layout.card_rect(picture.position(), pile, top);
        card.corner + Point { x: card.size.x / 2, y: card.size.y / 2 }
    };
    let (from, to) = (middle_of_top(hint.from()), middle_of_top(hint.to()));
    format!("M{} {}L{} {}", from.x, from.y, to.x, to.y)
}
