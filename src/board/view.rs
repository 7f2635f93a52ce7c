use freecell_engine::{Card, Pile};
use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::face::face;
use super::geometry::Point;
use super::gesture::Gesture;
use super::layout::Layout;
use super::picture::{CardState, Picture};
use super::{Intent, Scene};
use crate::platform::{element, time};

/// Without `on_intent` the board is only to look at, and carries no page hooks.
#[component]
pub fn Board(
    scene: Signal<Scene>,
    #[prop(optional)] on_intent: Option<Callback<Intent>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_live = on_intent.is_some();
    let size = RwSignal::new(Point::default());
    let gesture = RwSignal::new(Gesture::default());
    let picture = Memo::new(move |last| {
        let scene = scene.get();
        Picture::new(last, &scene, Layout::new(size.get()), gesture.read().drag(&scene))
    });

    let surface = NodeRef::<Div>::new();
    surface.on_load(move |surface| {
        element::watch_size(surface.into(), move |x, y| {
            size.try_set(Point { x, y });
        });
    });
    let on_pointer = move |event: PointerEvent| {
        if let Some(on_intent) = on_intent
            && let Some(intent) = read_pointer(&event, gesture, &scene.get(), &picture.read().layout)
        {
            on_intent.run(intent);
        }
    };

    // Cards wait for the first measurement, or they would glide in from a corner.
    let is_measured = Memo::new(move |_| size.get().x > 0);
    let cells = Memo::new(move |_| picture.read().position().rules().cells());
    let slots = move || {
        cells.track();
        let piles = picture.read_untracked().position().piles();
        piles.map(|pile| slot(pile, picture, is_live)).collect_view()
    };
    let cards = move || {
        let cards = Card::DECK.into_iter().map(|each| card(each, picture, is_live));
        is_measured.get().then(|| cards.collect_view())
    };

    view! {
        <div
            class="board"
            class:won=move || is_live && picture.read().position().is_won()
            style:--card-width=move || pixels(picture.read().layout.card.x)
            style:--card-height=move || pixels(picture.read().layout.card.y)
            style:--last-departure=move || format!("{}ms", picture.read().last_departure_ms)
            style:--ring-scale=move || ring_scale(&picture.read().layout)
        >
            <div
                class="surface"
                node_ref=surface
                on:pointerdown=on_pointer
                on:pointermove=on_pointer
                on:pointerup=on_pointer
                on:pointercancel=on_pointer
                on:lostpointercapture=on_pointer
            >
                {slots}
                {cards}
            </div>
            {children.map(|children| children())}
        </div>
    }
}

fn read_pointer(
    event: &PointerEvent,
    gesture: RwSignal<Gesture>,
    scene: &Scene,
    layout: &Layout,
) -> Option<Intent> {
    let at = || {
        let (x, y) = element::pointer_offset(event);
        Point { x, y }
    };
    let kind = event.type_();
    if kind == "pointerdown" && event.is_primary() && event.button() == 0 {
        element::capture_pointer(event);
        gesture.write().press(event.pointer_id(), at(), scene, layout);
    }
    if !gesture.read().follows(event.pointer_id()) {
        return None;
    }
    match kind.as_str() {
        "pointerdown" => None,
        "pointermove" => gesture.write().slide(at(), scene),
        "pointerup" => gesture.write().release(time::steady_clock(), scene, layout),
        _ => gesture.write().cancel(),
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

fn slot(pile: Pile, picture: Memo<Picture>, is_live: bool) -> impl IntoView {
    let zone = move || picture.read().layout.zone(pile);
    let (class, emblem) = match pile {
        Pile::Column(_) => ("slot column", ""),
        Pile::Cell(_) => ("slot cell", "cell-emblem"),
        Pile::Home(suit) => ("slot home", suit.name()),
    };
    view! {
        <div
            class=class
            data-slot=is_live.then(|| pile.to_string())
            data-target=move || picture.read().targets.contains(&pile)
            style:transform=move || translation(zone().corner)
            style:height=move || pixels(zone().size.y)
            inner_html=format!(r##"<svg viewBox="-25 -35 50 70" aria-hidden="true"><use href="#{emblem}"/></svg>"##)
        />
    }
}

fn card(card: Card, picture: Memo<Picture>, is_live: bool) -> impl IntoView {
    let drawn = Memo::new(move |_| picture.read().card(card));
    let is_small = Memo::new(move |_| picture.read().layout.has_small_cards());
    let class = move || {
        let state = match drawn.get().state {
            CardState::Resting => "",
            CardState::Held => " held",
            CardState::Dragged => " held dragged",
            CardState::Target => " target",
        };
        format!("card {}{state}", card.suit().name())
    };
    // Each suit is followed by a gap in the winner's ring.
    let ring_place = card.suit() as u8 * 14 + card.rank();
    view! {
        <div
            class=class
            role="img"
            aria-label=card.name()
            data-card=is_live.then(|| card.to_string())
            data-pile=move || is_live.then(|| drawn.get().pile.letter().to_string())
            data-index=move || is_live.then(|| drawn.get().index.to_string())
            style:--ring-place=ring_place.to_string()
            style:--index-scale=move || format!("{}%", drawn.get().index_scale)
            style:transition-delay=move || format!("{}ms", drawn.get().delay_ms)
            style:transform=move || translation(drawn.get().corner)
            style:z-index=move || drawn.get().layer.to_string()
            inner_html=move || face(card, is_small.get())
        />
    }
}
