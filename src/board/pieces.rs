//! The elements of the places and the cards. On a live board they are buttons with page hooks.

use freecell_engine::{Card, Pile};
use leptos::prelude::*;

use super::Spot;
use super::face::face;
use super::geometry::Point;
use super::picture::{CardState, Picture};
use super::spot::{card_id, slot_id};
use crate::speech;
use crate::ui::{Tag, tag};

const CAN_TAKE: &str = ", can take the held cards";

pub fn pixels(length: i32) -> String {
    format!("{length}px")
}

/// A time at the player's speed of animation.
pub fn paced(milliseconds: i32) -> String {
    format!("calc({milliseconds}ms*var(--pace))")
}

fn translation(corner: Point) -> String {
    format!("translate({}px,{}px)", corner.x, corner.y)
}

/// The board is one stop for the Tab key.
fn tab_index(has_cursor: bool) -> String {
    if has_cursor { "0" } else { "-1" }.to_owned()
}

fn piece(is_live: bool) -> Tag {
    tag(if is_live { "button" } else { "div" })
}

pub fn slot(pile: Pile, picture: Memo<Picture>, is_live: bool) -> Tag {
    let zone = move || picture.read().layout.zone(pile);
    let (class, emblem) = match pile {
        Pile::Column(_) => ("slot column", ""),
        Pile::Cell(_) => ("slot cell", "cell-emblem"),
        Pile::Home(suit) => ("slot home", suit.name()),
    };
    let slot = piece(is_live)
        .class(class)
        .style("transform", move || translation(zone().corner))
        .style("height", move || pixels(zone().size.y))
        .trusted_html(move || {
            format!(
                r##"<svg viewBox="-25 -35 50 70" aria-hidden="true"><use href="#{emblem}"/></svg>"##
            )
        });
    if !is_live {
        return slot;
    }
    let is_target = move || picture.read().targets.contains(&pile);
    slot.attr("id", &slot_id(pile))
        .attr("data-slot", &pile.to_string())
        .flag("data-target", is_target)
        .live_attr("tabindex", move || {
            tab_index(picture.read().cursor == Some(Spot { pile, index: None }))
        })
        .live_attr("aria-label", move || {
            speech::place(picture.read().position(), pile) + if is_target() { CAN_TAKE } else { "" }
        })
}

pub fn card(card: Card, picture: Memo<Picture>, is_live: bool) -> Tag {
    let drawn = Memo::new(move |_| picture.read().card(card));
    let is_small = picture.read().layout.has_small_cards();
    let class = move || {
        let state = match drawn.get().state {
            CardState::Resting => "",
            CardState::Held => " held",
            CardState::Dragged => " held dragged",
            CardState::Target => " target",
            CardState::Hinted => " hinted",
        };
        let next = if drawn.get().is_next { " next" } else { "" };
        format!("card {}{state}{next}", card.suit().name())
    };
    // Each suit is followed by a gap in the winner's ring.
    let ring_place = card.suit() as u8 * 14 + card.rank();
    let element = piece(is_live)
        .live_attr("class", class)
        .style("--ring-place", move || ring_place.to_string())
        .style("--index-scale", move || format!("{}%", drawn.get().index_scale))
        .style("--picture-scale", move || format!("{}%", drawn.get().picture_scale))
        .style("transition-delay", move || paced(drawn.get().delay_ms))
        .style("transform", move || translation(drawn.get().corner))
        .style("z-index", move || drawn.get().layer.to_string())
        .trusted_html(move || face(card, is_small));
    if !is_live {
        return element;
    }
    let name = move || {
        let drawn = drawn.get();
        let can_take = if drawn.state == CardState::Target { CAN_TAKE } else { "" };
        speech::card(card, drawn.pile, drawn.cover) + can_take
    };
    let is_held = move || matches!(drawn.get().state, CardState::Held | CardState::Dragged);
    let is_buried_at_home =
        move || matches!(drawn.get().pile, Pile::Home(_)) && drawn.get().cover > 0;
    element
        .attr("id", &card_id(card))
        .attr("data-card", &card.to_string())
        .live_attr("data-pile", move || drawn.get().pile.letter().to_string())
        .live_attr("data-index", move || drawn.get().index.to_string())
        .live_attr("tabindex", move || tab_index(drawn.get().has_cursor))
        .live_attr("aria-label", name)
        .live_attr("aria-pressed", move || is_held().then(|| "true".to_owned()))
        .live_attr("aria-hidden", move || is_buried_at_home().then(|| "true".to_owned()))
}
