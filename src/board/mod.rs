//! The card table. It is handed a scene, and reports what the player tries to do with it.

mod arrow;
mod draw;
mod face;
mod geometry;
mod gesture;
mod input;
mod layout;
mod picture;
mod pieces;
mod ring;

use freecell_app::{Intent, Scene};
use leptos::html::Div;
use leptos::prelude::*;

use crate::platform::{element, focus};
use crate::text::{speech, t};
use geometry::Point;
use gesture::Gesture;
use input::Input;
use layout::Layout;
use picture::Picture;
use pieces::Pieces;

/// The board to play on. Its children lie over the cards.
#[component]
pub fn Board(
    scene: Signal<Scene>,
    on_intent: Callback<Intent>,
    children: Children,
) -> impl IntoView {
    let (board, surface) = (NodeRef::new(), NodeRef::new());
    let gesture = RwSignal::new(Gesture::default());
    let picture = picture_of(scene, surface, gesture);
    let input = Input { scene, picture, gesture, on_intent };
    // A pointer needs no focus, which would cost every move a layout.
    let shun_focus = |event: leptos::ev::MouseEvent| {
        event.prevent_default();
        focus::release();
    };
    // Chromium takes a drag that ends in motion for a fling, and spends the next tap on stopping it.
    let prevent_fling = |event: leptos::ev::TouchEvent| {
        if event.touches().length() == 1 && event.cancelable() {
            event.prevent_default();
        }
    };
    view! {
        <div class="board" node_ref=board>
            // The role lets keys through a screen reader.
            <div
                class="surface"
                node_ref=surface
                role="application"
                aria-label=t!(card_table)
                aria-describedby="board-keys"
                                on:mousedown=shun_focus
                on:touchmove=prevent_fling

                on:click=move |event| input.click(&event)
                on:keydown=move |event| input.key(&event)
                on:focusin=move |event| input.focus(&event)
                on:pointerdown=move |event| input.press(&event)
                on:pointermove=move |event| input.slide(&event)
                on:pointerup=move |event| input.release(&event)
                on:pointercancel=move |event| input.cancel(&event)
                on:lostpointercapture=move |event| input.lose(&event)
            >
                <Pieces picture board is_live=true />
            </div>
            <Arrow />
            {children()}
        </div>
    }
}

/// A board that is only to look at. It carries no page hooks.
#[component]
pub fn Preview(#[prop(into)] scene: Signal<Scene>) -> impl IntoView {
    let (board, surface) = (NodeRef::new(), NodeRef::new());
    let picture = picture_of(scene, surface, RwSignal::default());
    let words = move || speech::whole_board(picture.read().position());
    view! {
        <div class="preview">
            <div class="board" node_ref=board>
                <div class="surface" node_ref=surface role="img" aria-label=words>
                    <Pieces picture board is_live=false />
                </div>
                <Arrow />
            </div>
        </div>
    }
}

/// It gets its shape as the cards get their places. Its head is in assets/icons.svg.
#[component]
fn Arrow() -> impl IntoView {
    view! {
        <svg class="arrow" aria-hidden="true">
            <path marker-end="url(#arrow-head)" />
        </svg>
    }
}

fn picture_of(
    scene: Signal<Scene>,
    surface: NodeRef<Div>,
    gesture: RwSignal<Gesture>,
) -> Memo<Picture> {
    let size = RwSignal::new(Point::default());
    Effect::new(move || {
        if let Some(surface) = surface.get() {
            element::watch_size(&surface, move |x, y| size.set(Point { x, y }));
        }
    });
    Memo::new(move |last| {
        let scene = scene.read();
        let layout =
            Layout::new(size.get(), scene.position.rules().variant(), scene.is_left_handed)
                .with_large_print(scene.is_large_print);
        Picture::new(last, &scene, layout, gesture.read().drag(&scene))
    })
}
