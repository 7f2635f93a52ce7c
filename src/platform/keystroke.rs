use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// A key that is meant for the game.
pub struct Keystroke(KeyboardEvent);

impl Keystroke {
    /// `None` for typing in a field, and for the browser's own keys.
    pub(super) fn of(event: Event) -> Option<Keystroke> {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_typing = target.is_some_and(|target| target.matches("input, textarea") == Ok(true));
        let event: KeyboardEvent = event.dyn_into().ok()?;
        (!is_typing && !event.alt_key()).then_some(Keystroke(event))
    }

    /// In lower case, whatever Caps Lock says. A key of another alphabet gives its Latin letter.
    pub fn key(&self) -> String {
        let (key, code) = (self.0.key(), self.0.code());
        let latin = code.strip_prefix("Key").filter(|_| !key.is_ascii());
        latin.unwrap_or(&key).to_ascii_lowercase()
    }

    pub fn has_command(&self) -> bool {
        self.0.ctrl_key() || self.0.meta_key()
    }

    pub fn has_shift(&self) -> bool {
        self.0.shift_key()
    }

    pub fn is_repeat(&self) -> bool {
        self.0.repeat()
    }

    /// Keeps the browser from acting on it too.
    pub fn consume(&self) {
        self.0.prevent_default();
    }
}
