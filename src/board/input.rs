//! The board's events, on their way to becoming intents.

use freecell_app::{Intent, Scene, Spot};
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::geometry::Point;
use super::gesture::Gesture;
use super::layout::Layout;
use super::picture::Picture;
use crate::platform::{element, focus, time};

const RIGHT_BUTTON: i16 = 2;

#[derive(Clone, Copy)]
pub struct Input {
    pub scene: Signal<Scene>,
    pub picture: Memo<Picture>,
    pub gesture: RwSignal<Gesture>,
    pub on_intent: Callback<Intent>,
}

impl Input {
    pub fn focus(self, event: &Event) {
        // An effect that moves the focus must not come to depend on the scene.
        let scene = self.scene.get_untracked();
        let spot = spot_of(event, &scene).filter(|&spot| Some(spot) != scene.cursor);
        self.report(spot.map(Intent::Point));
    }

    /// The keys of a button, unless the game has taken them.
    pub fn key(self, event: &KeyboardEvent) {
        if matches!(&*event.key(), "Enter" | " ") && !event.default_prevented() && !event.repeat() {
            event.prevent_default();
            self.activate(event);
        }
    }

    /// From a screen reader. A pointer has had its say by now.
    pub fn click(self, event: &MouseEvent) {
        if !self.gesture.write_untracked().explains_click(time::steady_ms(), event.detail() > 0) {
            self.activate(event);
        }
    }

    pub fn press(self, event: &PointerEvent) {
        if event.button() == RIGHT_BUTTON {
            let (scene, layout) = (self.scene.get(), self.layout());
            self.change(&|gesture| gesture.right_click(point_of(event), &scene, &layout));
        } else if event.is_primary()
            && event.button() == 0
            && !element::is_from_screen_reader(event)
        {
            let (scene, layout) = (self.scene.get(), self.layout());
            self.change(&|gesture| {
                gesture.press(event.pointer_id(), point_of(event), &scene, &layout);
                None
            });
        }
    }

    pub fn slide(self, event: &PointerEvent) {
        self.follow(event, &|gesture, scene, _| {
            // The button was released off the board, before the pointer was captured.
            if event.pointer_type() == "mouse" && event.buttons() == 0 {
                return gesture.cancel();
            }
            element::capture_pointer(event);
            gesture.slide(point_of(event), scene)
        });
    }

    pub fn release(self, event: &PointerEvent) {
        self.follow(event, &|gesture, scene, layout| {
            gesture.release(time::steady_ms(), scene, layout)
        });
    }

    pub fn cancel(self, event: &PointerEvent) {
        self.follow(event, &|gesture, _, _| gesture.cancel());
    }

    /// A finger is first captured by the card under it, which then loses it to the board.
    pub fn lose(self, event: &PointerEvent) {
        if element::is_on_listener(event) {
            self.cancel(event);
        }
    }

    fn activate(self, event: &Event) {
        let scene = self.scene.get();
        self.report(spot_of(event, &scene).map(|spot| spot.press(&scene.position, scene.hand)));
    }

    /// Only the pointer that pressed counts.
    fn follow(self, event: &PointerEvent, step: &GestureStep) {
        if self.gesture.read().follows(event.pointer_id()) {
            let (scene, layout) = (self.scene.get(), self.layout());
            self.change(&|gesture| step(gesture, &scene, &layout));
        }
    }

    /// Only a drag shows, so only that wakes the picture.
    fn change(self, change: &dyn Fn(&mut Gesture) -> Option<Intent>) {
        let intent = self.gesture.try_maybe_update(|gesture| {
            let was_dragging = gesture.is_dragging();
            let intent = change(gesture);
            (was_dragging || gesture.is_dragging(), intent)
        });
        self.report(intent.flatten());
    }

    fn layout(self) -> Layout {
        self.picture.read().layout
    }

    fn report(self, intent: Option<Intent>) {
        if let Some(intent) = intent {
            self.on_intent.run(intent);
        }
    }
}

type GestureStep<'a> = dyn Fn(&mut Gesture, &Scene, &Layout) -> Option<Intent> + 'a;

fn spot_of(event: &Event, scene: &Scene) -> Option<Spot> {
    focus::spot_with_id(&scene.position, &element::target_id(event))
}

fn point_of(event: &PointerEvent) -> Point {
    let (x, y) = element::pointer_offset(event);
    Point { x, y }
}
