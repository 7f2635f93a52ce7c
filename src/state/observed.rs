//! A large state that views follow in parts.

use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;

/// Whether a part is not what it was when this was last called.
type HasChanged<S> = Box<dyn FnMut(&S) -> bool + Send + Sync>;

/// With a memo for each part, every step would wake every view just to ask if its part had changed.
pub struct Observed<S: 'static> {
    whole: RwSignal<S>,
    parts: StoredValue<Vec<(Trigger, HasChanged<S>)>>,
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

    /// A part, whose readers wake only when it changes. Each reading works it out anew.
    pub fn select<T>(self, part: impl Fn(&S) -> T + Send + Sync + 'static) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.select_shared(Arc::new(part))
    }

    /// Fires when the part changes.
    pub fn watch<T>(self, part: impl Fn(&S) -> T + Send + Sync + 'static) -> Trigger
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let mut last = part(&self.whole.read_untracked());
        self.add_part(Box::new(move |state| {
            let earlier = std::mem::replace(&mut last, part(state));
            earlier != last
        }))
    }

    /// Changes the state, and then wakes the readers of each part that has changed.
    pub fn change<T>(self, change: impl FnOnce(&mut S) -> T) -> T {
        let result = change(&mut self.whole.write_untracked());
        self.publish();
        result
    }

    fn publish(self) {
        let (state, mut parts) = (self.whole.read_untracked(), self.parts.write_value());
        parts.retain(|(trigger, _)| !trigger.is_disposed());
        for (trigger, has_changed) in parts.iter_mut() {
            if has_changed(&state) {
                trigger.notify();
            }
        }
        self.whole.notify();
    }

    /// One copy of this code serves all parts of a type.
    fn select_shared<T>(self, part: Arc<dyn Fn(&S) -> T + Send + Sync>) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let watched = part.clone();
        let changed = self.watch(move |state| watched(state));
        Signal::derive(move || {
            changed.track();
            part(&self.whole.read_untracked())
        })
    }

    fn add_part(self, has_changed: HasChanged<S>) -> Trigger {
        let trigger = Trigger::new();
        self.parts.write_value().push((trigger, has_changed));
        trigger
    }
}
