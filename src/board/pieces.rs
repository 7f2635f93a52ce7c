//! The elements of the places and the cards. On a live board they are buttons.

use freecell_engine::Card;
use leptos::html::{self, Div};
use leptos::prelude::*;

use super::FourColours;
use super::draw::Drawing;
use super::face::{self, Deck};
use super::picture::Picture;

/// They get all that changes in play from a [`Drawing`].
#[component]
pub fn Pieces(picture: Memo<Picture>, board: NodeRef<Div>, is_live: bool) -> impl IntoView {
    let FourColours(has_four_colours) = expect_context();
    // They wait for the first measurement, or the cards would glide in from a corner.
    let kind = Memo::new(move |_| {
        let (picture, has_four_colours) = (picture.read(), has_four_colours.get());
        let deck = Deck { is_small: picture.layout.has_small_cards(), has_four_colours };
        (picture.layout.size.x > 0).then(|| (picture.position().rules(), deck))
    });
    let piece = move |images: String| {
        html::custom(if is_live { "button" } else { "div" })
            .child(view! { <span class="face" style:background-image=images /> })
    };
    move || {
        let (_, deck) = kind.get()?;
        Effect::new(move |drawing: Option<Option<Drawing>>| {
            let mut drawing =
                drawing.flatten().or_else(|| Drawing::new(board.get()?.as_ref(), is_live))?;
            drawing.draw(&picture.read());
            Some(drawing)
        });
        let position = *picture.read_untracked().position();
        let emblems = position.piles().map(|pile| face::emblem(pile).unwrap_or_default());
        Some(emblems.chain(Card::DECK.map(|card| deck.images(card))).map(piece).collect_view())
    }
}
