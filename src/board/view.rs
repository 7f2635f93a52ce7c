use std::rc::Rc;
use std::sync::Arc;

use freecell_engine::{Card, Pile};
use leptos::prelude::*;
use web_sys::PointerEvent;

use super::arrow::arrow;
use super::face::face;
use super::geometry::Point;
use super::gesture::Gesture;
use super::layout::Layout;
use super::picture::{CardState, Picture};
use super::{Intent, Scene};
use crate::platform::{element, time};
use crate::ui::{Tag, group, keyed, tag};

const POINTER_EVENTS: [&str; 5] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "lostpointercapture"];

/// What a board knows that no game does.
#[derive(Default)]
struct Surface {
    size: Point,
    gesture: Gesture,
}

/// Without `on_intent` the board is only to look at, and carries no page hooks.
pub fn board(
    scene: Arc<dyn Fn() -> Scene + Send + Sync>,
    on_intent: Option<Rc<dyn Fn(Intent)>>,
) -> Tag {
    let is_live = on_intent.is_some();
    let surface = RwSignal::new(Surface::default());
    let picture = Memo::new({
        let scene = scene.clone();
        move |last| {
            let (scene, surface) = (scene(), surface.read());
            Picture::new(last, &scene, Layout::new(surface.size), surface.gesture.drag(&scene))
        }
    });

    let slots = keyed(
        move || picture.read().position().rules().cells(),
        move || {
            picture.read().position().piles().map(|pile| slot(pile, picture, is_live)).collect()
        },
    );
    // Cards wait for the first measurement, or they would glide in from a corner.
    let is_measured = move || picture.read().layout.size.x > 0;
    let cards = keyed(
        move || (is_measured(), picture.read().layout.has_small_cards()),
        move || {
            let cards = if is_measured() { &Card::DECK[..] } else { &[] };
            cards.iter().map(|&each| card(each, picture, is_live)).collect()
        },
    );
    let mut felt = group("surface").child(slots).child(cards).on_mount(move |felt| {
        element::watch_size(felt, move |x, y| {
            if let Some(mut surface) = surface.try_write() {
                surface.size = Point { x, y };
            }
        });
    });
    if let Some(on_intent) = on_intent {
        for name in POINTER_EVENTS {
            let (scene, on_intent) = (scene.clone(), on_intent.clone());
            felt = felt.on(name, move |event| {
                if let Some(intent) = read_pointer(name, &event, surface, &scene()) {
                    on_intent(intent);
                }
            });
        }
    }

    group("board")
        .flag("data-won", move || is_live && picture.read().position().is_won())
        .style("--card-width", move || pixels(picture.read().layout.card.x))
        .style("--card-height", move || pixels(picture.read().layout.card.y))
        .style("--last-departure", move || format!("{}ms", picture.read().last_departure_ms))
        .style("--ring-scale", move || ring_scale(&picture.read().layout))
        .child(felt)
        .child(group("arrow").trusted_html(move || {
            let picture = picture.read();
            let drawn = picture.hint.map(|hint| arrow(&picture.layout, picture.position(), hint));
            drawn.unwrap_or_default()
        }))
}

fn read_pointer(
    name: &str,
    event: &PointerEvent,
    surface: RwSignal<Surface>,
    scene: &Scene,
) -> Option<Intent> {
    let is_new_press = name == "pointerdown" && event.is_primary() && event.button() == 0;
    if !is_new_press && !surface.read().gesture.follows(event.pointer_id()) {
        return None;
    }
    let Surface { size, gesture } = &mut *surface.write();
    let layout = Layout::new(*size);
    let (x, y) = element::pointer_offset(event);
    match name {
        "pointerdown" => {
            element::capture_pointer(event);
            gesture.press(event.pointer_id(), Point { x, y }, scene, &layout);
            None
        }
        "pointermove" => gesture.slide(Point { x, y }, scene),
        "pointerup" => gesture.release(time::steady_clock(), scene, &layout),
        _ => gesture.cancel(),
    }
}

fn pixels(length: i32) -> String {
    format!("{length}px")
}

fn translation(corner: Point) -> String {
    format!("translate({}px,{}px)", corner.x, corner.y)
}

/// The percentage at which the cards fit the ring that they form after a win.
fn ring_scale(layout: &Layout) -> String {
    format!("{}%", layout.size.x.min(layout.size.y) * 15 / layout.card.y)
}

fn slot(pile: Pile, picture: Memo<Picture>, is_live: bool) -> Tag {
    let zone = move || picture.read().layout.zone(pile);
    let (class, emblem) = match pile {
        Pile::Column(_) => ("slot column", ""),
        Pile::Cell(_) => ("slot cell", "cell-emblem"),
        Pile::Home(suit) => ("slot home", suit.name()),
    };
    let slot = group(class)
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
    slot.attr("data-slot", &pile.to_string())
        .flag("data-target", move || picture.read().targets.contains(&pile))
}

fn card(card: Card, picture: Memo<Picture>, is_live: bool) -> Tag {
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
        format!("card {}{state}", card.suit().name())
    };
    // Each suit is followed by a gap in the winner's ring.
    let ring_place = card.suit() as u8 * 14 + card.rank();
    let element = tag("div")
        .live_attr("class", class)
        .attr("role", "img")
        .attr("aria-label", &card.name())
        .style("--ring-place", move || ring_place.to_string())
        .style("--index-scale", move || format!("{}%", drawn.get().index_scale))
        .style("--picture-scale", move || format!("{}%", drawn.get().picture_scale))
        .style("transition-delay", move || format!("{}ms", drawn.get().delay_ms))
        .style("transform", move || translation(drawn.get().corner))
        .style("z-index", move || drawn.get().layer.to_string())
        .trusted_html(move || face(card, is_small));
    if !is_live {
        return element;
    }
    element
        .attr("data-card", &card.to_string())
        .live_attr("data-pile", move || drawn.get().pile.letter().to_string())
        .live_attr("data-index", move || drawn.get().index.to_string())
}
