//! The card table. It is handed a scene, and reports what the player tries to do with it.

mod draw;
mod face;
mod geometry;
mod gesture;
mod hint;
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
use hint::HintMarks;
use input::Input;
use layout::Layout;
use picture::Picture;
use pieces::Pieces;
pub use ring::ByRing;
use ring::RestHeight;

/// The board to play on. Its children lie over the cards.
#[component]
pub fn Board(
    scene: Signal<Scene>,
    on_intent: Callback<Intent>,
    children: Children,
) -> impl IntoView {
    let (board, surface) = (NodeRef::new(), NodeRef::new());
    let gesture = RwSignal::new(Gesture::default());
    let rest_height = RestHeight::default();
    provide_context(rest_height);
    let picture = picture_of(scene, surface, gesture, rest_height);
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
                on:contextmenu=|event| event.prevent_default()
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
            <HintMarks picture />
            {children()}
        </div>
    }
}

/// A board that is only to look at. It carries no page hooks.
#[component]
pub fn Preview(#[prop(into)] scene: Signal<Scene>) -> impl IntoView {
    let (board, surface) = (NodeRef::new(), NodeRef::new());
    let picture = picture_of(scene, surface, RwSignal::default(), RestHeight::default());
    let words = move || speech::whole_board(picture.read().position());
    view! {
        <div class="preview">
            <div class="board" node_ref=board>
                <div class="surface" node_ref=surface role="img" aria-label=words>
                    <Pieces picture board is_live=false />
                </div>
                <HintMarks picture />
            </div>
        </div>
    }
}

fn picture_of(
    scene: Signal<Scene>,
    surface: NodeRef<Div>,
    gesture: RwSignal<Gesture>,
    RestHeight(rest_height): RestHeight,
) -> Memo<Picture> {
    let size = RwSignal::new(Point::default());
    element::watch_size(surface, Callback::new(move |(x, y)| size.set(Point { x, y })));
    Memo::new(move |last| {
        let scene = scene.read();
        let layout =
            Layout::new(size.get(), scene.position.rules().variant(), scene.is_left_handed)
                .with_large_print(scene.is_large_print);
        let mut picture = Picture::new(last, &scene, layout, gesture.read().drag(&scene));
        picture.rest_height = rest_height.get();
        picture
    })
}
