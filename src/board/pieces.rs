//! The elements of the places and the cards. On a live board they are buttons with page hooks.

use freecell_engine::{Card, Pile};

use super::face::face;
use super::geometry::Point;
use super::parts::Parts;
use super::picture::CardState;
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

pub fn slot(pile: Pile, parts: &Parts, is_live: bool) -> Tag {
    let (layout, own) = (parts.layout, parts.slot(pile));
    let zone = move || layout.read().layout.zone(pile);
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
    let is_target = move || own.read().slot(pile).is_target;
    slot.attr("id", &slot_id(pile))
        .attr("data-slot", &pile.to_string())
        .flag("data-target", is_target)
        .live_attr("tabindex", move || tab_index(own.read().slot(pile).has_cursor))
        .live_attr("aria-label", move || {
            speech::place(own.read().position(), pile) + if is_target() { CAN_TAKE } else { "" }
        })
}

pub fn card(card: Card, parts: &Parts, is_live: bool) -> Tag {
    let (placing, marks) = (parts.placing(card), parts.marks(card));
    let (placing, marks) = (move || placing.card(card).placing, move || marks.card(card).marks);
    let is_small = parts.layout.read().layout.has_small_cards();
    let class = move || {
        let state = match marks().state {
            CardState::Resting => "",
            CardState::Held => " held",
            CardState::Dragged => " held dragged",
            CardState::Target => " target",
            CardState::Hinted => " hinted",
        };
        let next = if marks().is_next { " next" } else { "" };
        format!("card {}{state}{next}", card.suit().name())
    };
    // Each suit is followed by a gap in the winner's ring.
    let ring_place = card.suit() as u8 * 14 + card.rank();
    let element = piece(is_live)
        .live_attr("class", class)
        .style("--ring-place", move || ring_place.to_string())
        .style("--index-scale", move || format!("{}%", placing().index_scale))
        .style("--picture-scale", move || format!("{}%", placing().picture_scale))
        .style("transition-delay", move || paced(placing().delay_ms))
        .style("transform", move || translation(placing().corner))
        .style("z-index", move || placing().layer.to_string())
        .trusted_html(move || face(card, is_small));
    if !is_live {
        return element;
    }
    let name = move || {
        let drawn = marks();
        let can_take = if drawn.state == CardState::Target { CAN_TAKE } else { "" };
        speech::card(card, drawn.pile, drawn.cover) + can_take
    };
    let is_held = move || matches!(marks().state, CardState::Held | CardState::Dragged);
    let is_buried_at_home = move || matches!(marks().pile, Pile::Home(_)) && marks().cover > 0;
    element
        .attr("id", &card_id(card))
        .attr("data-card", &card.to_string())
        .live_attr("data-pile", move || marks().pile.letter().to_string())
        .live_attr("data-index", move || placing().index.to_string())
        .live_attr("tabindex", move || tab_index(marks().has_cursor))
        .live_attr("aria-label", name)
        .live_attr("aria-pressed", move || is_held().then(|| "true".to_owned()))
        .live_attr("aria-hidden", move || is_buried_at_home().then(|| "true".to_owned()))
}
