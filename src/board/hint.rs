//! How a hint shows its move: by a see-through copy of its cards that slides there, or by an arrow.
//! The style sheet chooses.

use freecell_engine::Move;
use leptos::prelude::*;

use super::face::{self, Face};
use super::geometry::Point;
use super::picture::Picture;

#[component]
pub fn HintMarks(picture: Memo<Picture>) -> impl IntoView {
    let hinted = Memo::new(move |_| {
        let picture = picture.read();
        Some((picture.hint?, picture.layout, *picture.position()))
    });
    move || {
        let (hint, ..) = hinted.get()?;
        let picture = picture.read_untracked();
        Some(view! {
            <div class="hint-copy" aria-hidden="true">{copies(&picture, hint)}</div>
            <svg class="arrow" aria-hidden="true">
                // Its head is in assets/icons.svg.
                <path d=arrow(&picture, hint) marker-end="url(#arrow-head)" />
            </svg>
        })
    }
}

fn copies(picture: &Picture, hint: Move) -> AnyView {
    let (before, layout) = (picture.position(), picture.layout);
    let mut after = *before;
    if after.play(hint).is_err() {
        return ().into_any();
    }
    let place = |corner: Point| format!("translate({}px,{}px)", corner.x, corner.y);
    let arrived = after.cards(hint.to()).iter().enumerate().skip(before.cards(hint.to()).len());
    let copies = arrived.map(|(index, &card)| {
        view! {
            <div
                class=format!("card {}", card.suit().name())
                style=("--from", place(picture.card(card).placing.corner))
                style=("transform", place(layout.card_rect(&after, hint.to(), index).corner))
            >
                <Face layers=face::layers(card, layout.has_large_print) />
            </div>
        }
        .into_any()
    });
    copies.collect_view().into_any()
}

/// From the first card that moves. Between columns it bends down, where there is most bare felt.
fn arrow(picture: &Picture, hint: Move) -> String {
    let (position, layout) = (picture.position(), picture.layout);
    let from = layout.middle_of_shown(
        position,
        hint.from(),
        position.cards(hint.from()).len() - hint.count(),
    );
    let to = layout.middle_of_shown(
        position,
        hint.to(),
        position.cards(hint.to()).len().saturating_sub(1),
    );
    let low = (from.y.max(to.y) + (from.x - to.x).abs() / 3).min(layout.size.y);
    format!("M{} {}Q{} {low} {} {}", from.x, from.y, from.x.midpoint(to.x), to.x, to.y)
}
