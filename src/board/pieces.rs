//! The elements of the places and the cards.

use freecell_engine::Card;
use leptos::html::Div;
use leptos::prelude::*;

use super::draw::Drawing;
use super::face::{self, Face};
use super::picture::Picture;
use crate::platform::focus;

/// They get all that changes in play from a [`Drawing`].
#[component]
pub fn Pieces(picture: Memo<Picture>, board: NodeRef<Div>, is_live: bool) -> impl IntoView {
    // They wait for the first measurement, or the cards would glide in from a corner.
    let kind = Memo::new(move |_| {
        let Picture { layout, .. } = *picture.read();
        (layout.size.x > 0).then(|| (picture.read().position().rules(), layout.has_large_print))
    });
    // A `<button>` is restyled at every press and release, which adds a tenth to a move's cost.
    let piece = |layers| view! { <div><Face layers /></div> }.into_any();
    move || {
        let (rules, is_large_print) = kind.get()?;
        Effect::new(move |drawing: Option<Option<Drawing>>| {
            let mut drawing =
                drawing.flatten().or_else(|| Drawing::new(board.get()?.as_ref(), is_live))?;
            let picture = picture.get();
            drawing.draw(&picture);
            if let Some(cursor) = picture.cursor.filter(|_| focus::is_on_board()) {
                focus::put_on_spot(picture.position(), cursor);
            }
            Some(drawing)
        });
        let position = *picture.read_untracked().position();
        let cards = Card::DECK.into_iter().map(|card| face::layers(card, is_large_print));
        // Elements are reused in order, so the places, whose number changes, come last.
        Some(
            cards
                .chain(position.piles().map(|pile| face::emblem(pile, rules.variant())))
                .map(piece)
                .collect_view(),
        )
    }
}
