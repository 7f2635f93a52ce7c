use std::rc::Rc;
use std::sync::Arc;

use freecell_engine::{Card, Pile, Position};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent, PointerEvent};

use super::arrow::arrow;
use super::geometry::Point;
use super::gesture::Gesture;
use super::layout::Layout;
use super::parts::Parts;
use super::picture::Picture;
use super::pieces::{card, paced, pixels, slot};
use super::spot::{card_id, slot_id};
use super::{Intent, Scene, Spot};
use crate::platform::{element, focus, time};
use crate::speech;
use crate::ui::{Tag, group, keyed};

const EVENTS: [&str; 7] = [
    "click",
    "focusin",
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "lostpointercapture",
];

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
            let layout = Layout::new(surface.size).for_hand(scene.is_left_handed);
            Picture::new(last, &scene, layout, surface.gesture.drag(&scene))
        }
    });

    let parts = Parts::new(picture);
    let (parts_of_slots, layout) = (parts.clone(), parts.layout);
    let slots = keyed(
        move || picture.read().position().rules().cells(),
        move || {
            picture
                .read()
                .position()
                .piles()
                .map(|pile| slot(pile, &parts_of_slots, is_live))
                .collect()
        },
    );
    // Cards wait for the first measurement, or they would glide in from a corner.
    let is_measured = move || picture.read().layout.size.x > 0;
    let cards = keyed(
        move || (is_measured(), picture.read().layout.has_small_cards()),
        move || {
            let cards = if is_measured() { &Card::DECK[..] } else { &[] };
            cards.iter().map(|&each| card(each, &parts, is_live)).collect()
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
        felt = operable(felt, picture);
        for name in EVENTS {
            let (scene, on_intent) = (scene.clone(), on_intent.clone());
            felt = felt.on(name, move |event: Event| {
                if let Some(intent) = read_event(name, &event, surface, &scene()) {
                    on_intent(intent);
                }
            });
        }
    } else {
        felt = felt
            .attr("role", "img")
            .live_attr("aria-label", move || speech::whole_board(picture.read().position()));
    }

    group("board")
        .flag("data-won", move || is_live && picture.read().position().is_won())
        .style("--card-width", move || pixels(layout.read().layout.card.x))
        .style("--card-height", move || pixels(layout.read().layout.card.y))
        // Every element of the board inherits it, so it changes only when it is needed.
        .style("--last-departure", move || {
            let picture = picture.read();
            paced(if picture.position().is_won() { picture.last_departure_ms } else { 0 })
        })
        .style("--ring-scale", move || ring_scale(&layout.read().layout))
        .child(felt)
        .child(group("arrow").trusted_html(move || {
            let picture = picture.read();
            let drawn = picture.hint.map(|hint| arrow(&picture.layout, picture.position(), hint));
            drawn.unwrap_or_default()
        }))
}

/// The role lets keys through a screen reader, and `aria-owns` gives it the cards pile by pile,
/// since moving their elements would cut their animations short.
fn operable(felt: Tag, picture: Memo<Picture>) -> Tag {
    felt.attr("role", "application")
        // A pointer needs no focus, which would cost every move a layout.
        .on("mousedown", |event: Event| {
            event.prevent_default();
            focus::release();
        })
        .attr("aria-label", "Card table")
        .attr("aria-describedby", "board-keys")
        .flag("inert", move || picture.read().position().is_won())
        .live_attr("aria-owns", move || reading_order(picture.read().position()))
        .on_mount(move |felt| {
            let cursor = {
                let picture = picture.read();
                picture.cursor.map(|cursor| cursor.id(picture.position()))
            };
            if let Some(id) = cursor.filter(|_| focus::is_within(&felt)) {
                focus::put_on(&format!("#{id}"));
            }
        })
}

fn reading_order(position: &Position) -> String {
    let mut ids = String::new();
    let is_column = |pile: &Pile| matches!(pile, Pile::Column(_));
    let (columns, others): (Vec<Pile>, Vec<Pile>) = position.piles().partition(is_column);
    for pile in others.into_iter().chain(columns) {
        ids += &slot_id(pile);
        for &card in position.cards(pile) {
            ids.extend([" ", &card_id(card)]);
        }
        ids.push(' ');
    }
    ids
}

fn read_event(
    name: &str,
    event: &Event,
    surface: RwSignal<Surface>,
    scene: &Scene,
) -> Option<Intent> {
    let spot = || Spot::with_id(&scene.position, &element::target_id(event));
    match name {
        "focusin" => spot().filter(|&spot| Some(spot) != scene.cursor).map(Intent::Point),
        "click" => {
            let has_pointer = event.unchecked_ref::<MouseEvent>().detail() > 0;
            let gesture = &mut surface.write_untracked().gesture;
            let is_own = !gesture.explains_click(time::steady_clock(), has_pointer);
            Some(spot().filter(|_| is_own)?.press(&scene.position, scene.hand))
        }
        _ => read_pointer(name, event.unchecked_ref(), surface, scene),
    }
}

fn read_pointer(
    name: &str,
    event: &PointerEvent,
    surface: RwSignal<Surface>,
    scene: &Scene,
) -> Option<Intent> {
    let is_new_press = name == "pointerdown"
        && event.is_primary()
        && event.button() == 0
        && !element::is_from_screen_reader(event);
    if !is_new_press && !surface.read().gesture.follows(event.pointer_id()) {
        return None;
    }
    let Surface { size, gesture } = &mut *surface.write();
    let layout = Layout::new(*size).for_hand(scene.is_left_handed);
    let at = || {
        let (x, y) = element::pointer_offset(event);
        Point { x, y }
    };
    match name {
        "pointerdown" => {
            element::capture_pointer(event);
            gesture.press(event.pointer_id(), at(), scene, &layout);
            None
        }
        "pointermove" => gesture.slide(at(), scene),
        "pointerup" => gesture.release(time::steady_clock(), scene, &layout),
        _ => gesture.cancel(),
    }
}

/// The percentage at which the cards fit the ring that they form after a win.
fn ring_scale(layout: &Layout) -> String {
    format!("{}%", layout.size.x.min(layout.size.y) * 15 / layout.card.y)
}
