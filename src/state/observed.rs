//! A large state that views follow in parts.

use std::ops::Deref;

use leptos::prelude::*;

/// Brings one part's signal up to date, and says whether its view still exists.
type Refresh<S> = Box<dyn Fn(&S) -> bool + Send + Sync>;

/// With a memo for each part, every step would wake every view just to ask if its part had changed.
pub struct Observed<S: 'static> {
    whole: RwSignal<S>,
    parts: StoredValue<Vec<Refresh<S>>>,
}

impl<S> Clone for Observed<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Observed<S> {}

impl<S: Send + Sync> Observed<S> {
    pub fn new(state: S) -> Self {
        Observed { whole: RwSignal::new(state), parts: StoredValue::default() }
    }

    /// Its reader wakes on any change.
    pub fn read(self) -> impl Deref<Target = S> {
        self.whole.read()
    }

    /// A part, whose readers wake only when it changes.
    pub fn select<T>(self, part: impl Fn(&S) -> T + Send + Sync + 'static) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select_boxed(Box::new(part))
    }

    /// Changes the state unseen. [`Observed::publish`] then tells the views.
    pub fn change<T>(self, change: impl FnOnce(&mut S) -> T) -> T {
        change(&mut self.whole.write_untracked())
    }

    pub fn publish(self) {
        let state = self.whole.read_untracked();
        self.parts.write_value().retain(|refresh| refresh(&state));
        self.whole.notify();
    }

    /// One copy of this code serves all parts of a type.
    fn select_boxed<T>(self, part: Box<dyn Fn(&S) -> T + Send + Sync>) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let signal = RwSignal::new(part(&self.whole.read_untracked()));
        self.parts.write_value().push(Box::new(move |state| {
            let refresh = |shown: &mut T| {
                let next = part(state);
                let has_changed = next != *shown;
                *shown = next;
                (has_changed, ())
            };
            signal.try_maybe_update(refresh).is_some()
        }));
        signal.into()
    }
}
