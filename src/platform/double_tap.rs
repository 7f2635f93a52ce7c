//! The game teaches double taps, and the second tap lands on whatever the first has brought up.
//! This keeps it from every control but those that are meant to be pressed again and again.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::page;

const DOUBLE_TAP_MS: f64 = 400.0;
/// How many pixels apart the two halves may land.
const FINGER_REACH: i32 = 28;
const MOUSE_REACH: i32 = 5;

/// The board is one control, which tells its own taps apart.
const BOARD: &str = "main .surface";
const CONTROLS: &str = "button, a, label, summary, input, textarea, dialog";
/// In text, a double tap selects a word.
const REPEATS: &str = ".surface, .repeats, .repeats *, dialog, textarea, input:not([type=checkbox], [type=radio], [type=file])";

#[derive(Default)]
struct Taps {
    /// What the last tap that counted was on.
    control: Option<Element>,
    /// Where and when it ended.
    release: Option<(i32, i32, f64)>,
    is_mouse: bool,
    is_ignoring: bool,
}

pub fn guard() {
    let taps = Rc::new(RefCell::new(Taps::default()));
    for name in ["pointerdown", "mousedown", "pointerup", "click"] {
        let taps = taps.clone();
        page::on(name, move |event| {
            if taps.borrow_mut().is_unmeant(name, event.unchecked_ref()) {
                event.stop_propagation();
                // Cancelling this one would keep `mousedown`, which moves the focus, from coming here.
                if name != "pointerdown" {
                    event.prevent_default();
                }
            }
        });
    }
}

impl Taps {
    fn is_unmeant(&mut self, name: &str, event: &MouseEvent) -> bool {
        match name {
            "pointerdown" => self.press(event.unchecked_ref()),
            "pointerup" if !self.is_ignoring => {
                self.release = Some((event.client_x(), event.client_y(), event.time_stamp()));
            }
            // From a key or a screen reader.
            "click" if event.detail() == 0 => return false,
            "click" => return std::mem::take(&mut self.is_ignoring) || self.is_stray(event),
            _ => {}
        }
        self.is_ignoring
    }

    fn press(&mut self, event: &PointerEvent) {
        let control = control_of(event);
        self.is_mouse = event.pointer_type() == "mouse";
        let reach = if self.is_mouse { MOUSE_REACH } else { FINGER_REACH };
        let is_second = self.release.is_some_and(|(x, y, at)| {
            (event.client_x() - x).abs().max((event.client_y() - y).abs()) <= reach
                && event.time_stamp() - at <= DOUBLE_TAP_MS
        });
        // The system counts a mouse's clicks on one control, at the speed that its user has set.
        let may_repeat = control == self.control && (self.is_mouse || repeats(&control));
        self.is_ignoring = is_second && !may_repeat;
        if !self.is_ignoring {
            self.control = control;
        }
    }

    /// The second click of a mouse, or a tap's own click on a panel that the tap has brought up.
    fn is_stray(&self, click: &MouseEvent) -> bool {
        let control = control_of(click);
        let began_on_board =
            self.control.as_ref().is_some_and(|began| began.matches(BOARD) == Ok(true));
        (began_on_board && control != self.control)
            || (self.is_mouse && click.detail() == 2 && !repeats(&control))
    }
}

fn control_of(event: &Event) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    [BOARD, CONTROLS].into_iter().find_map(|selector| target.closest(selector).ok()?)
}

fn repeats(control: &Option<Element>) -> bool {
    control.as_ref().is_none_or(|control| control.matches(REPEATS) == Ok(true))
}
