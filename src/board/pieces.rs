//! The elements of the places and the cards. On a live board they are buttons.

use freecell_engine::{Card, Pile};
use leptos::html::{self, Div};
use leptos::prelude::*;

use super::draw::Drawing;
use super::face::Face;
use super::picture::Picture;

/// They get all their attributes from a [`Drawing`].
#[component]
pub fn Pieces(picture: Memo<Picture>, board: NodeRef<Div>, is_live: bool) -> impl IntoView {
    // They wait for the first measurement, or the cards would glide in from a corner.
    let kind = Memo::new(move |_| {
        let Picture { layout, .. } = *picture.read();
        (layout.size.x > 0).then(|| (picture.read().position().rules(), layout.has_small_cards()))
    });
    let piece = move || html::custom(if is_live { "button" } else { "div" });
    move || {
        let (_, is_small) = kind.get()?;
        Effect::new(move |drawing: Option<Option<Drawing>>| {
            let mut drawing =
                drawing.flatten().or_else(|| Drawing::new(board.get()?.as_ref(), is_live))?;
            drawing.draw(&picture.read());
            Some(drawing)
        });
        let position = *picture.read_untracked().position();
        let slots = position.piles().map(|pile| piece().child(view! { <Emblem pile /> }));
        let cards = Card::DECK.map(|card| piece().child(view! { <Face card is_small /> }));
        Some((slots.collect_view(), Vec::from(cards)))
    }
}

#[component]
fn Emblem(pile: Pile) -> impl IntoView {
    let shape = match pile {
        Pile::Column(_) => "",
        Pile::Cell(_) => "cell-emblem",
        Pile::Home(suit) => suit.name(),
    };
    view! {
        <svg viewBox="-25 -35 50 70" aria-hidden="true">
            <use href=format!("#{shape}") />
        </svg>
    }
}
