//! [`Play`] in a signal, for every view to read and to send events to.

mod effects;
mod language;
mod observed;

use std::ops::Deref;

use freecell_play::{Command, Effect, Event, Key, Play};
use leptos::prelude::*;

use crate::platform::worker::Worker;
use crate::platform::{self, storage, time};
pub use language::Language;
pub use observed::Observed;

/// Erases the statistics on every device, and then reports how that went.
pub type SharedEraser = Callback<Callback<Result<(), String>>>;

#[derive(Clone, Copy)]
pub struct AppState {
    play: Observed<Play>,
    pub language: Language,
    /// What screen readers were last told.
    news: RwSignal<String>,
    timer: time::Timer,
    coach: StoredValue<Option<Worker>, LocalStorage>,
    /// Effects for the clients in the chunks, which wait here until those have loaded.
    for_clients: StoredValue<Vec<Effect>>,
    after_step: StoredValue<Vec<Callback<()>>>,
    /// Set by the account, while it keeps the statistics.
    pub shared_eraser: RwSignal<Option<SharedEraser>>,
}

impl AppState {
    pub fn provide(language: String) -> AppState {
        let play = Play::new(storage::open(), Box::new(platform::rng()), time::now());
        let state = AppState {
            play: Observed::new(play),
            language: Language::new(language),
            news: RwSignal::default(),
            timer: time::Timer::new(),
            coach: StoredValue::new_local(None),
            for_clients: StoredValue::default(),
            after_step: StoredValue::default(),
            shared_eraser: RwSignal::default(),
        };
        time::every(1000, move || {
            if state.read().awaits_coach() {
                state.send(Event::CoachSilent);
            }
        });
        provide_context(state);
        state
    }

    pub fn get() -> AppState {
        expect_context()
    }

    pub fn read(self) -> impl Deref<Target = Play> {
        self.play.read()
    }

    /// A part of the state, whose readers wake only when it changes.
    pub fn select<T>(self, part: impl Fn(&Play) -> T + Send + Sync + 'static) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.play.select(part)
    }

    /// Fires when the part changes.
    pub fn watch<T>(self, part: impl Fn(&Play) -> T + Send + Sync + 'static) -> Trigger
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.play.watch(part)
    }

    pub fn news(self) -> Signal<String> {
        self.news.into()
    }

    pub fn run(self, command: Command) {
        self.send(Event::Command(command));
    }

    pub fn send(self, event: Event) {
        self.step(event);
    }

    /// Returns whether the key was the game's.
    pub fn press_key(self, key: Key) -> bool {
        self.step(Event::Key(key))
    }

    /// From now on, calls `follow` after each step.
    pub fn attach_client(self, follow: Callback<()>) {
        self.after_step.write_value().push(follow);
        self.tell_clients();
    }

    /// For a step that a client has made.
    pub fn tell_clients(self) {
        untrack(|| self.after_step.read_value().iter().for_each(|follow| follow.run(())));
    }

    pub fn take_client_effects(self, is_wanted: fn(&Effect) -> bool) -> Vec<Effect> {
        self.for_clients.write_value().extract_if(.., |effect| is_wanted(effect)).collect()
    }

    /// For the step of a client, which sends [`Play`] events of its own.
    pub fn lend<T>(self, step: impl FnOnce(&mut Play) -> T) -> T {
        let (result, has_stepped) = self.play.change(|play| {
            let steps = play.steps();
            (step(play), play.steps() > steps)
        });
        if has_stepped {
            self.play.publish();
        }
        result
    }

    fn step(self, event: Event) -> bool {
        let effects = self.lend(|play| play.step(event, time::now()));
        let consumes_key = effects.contains(&Effect::ConsumeKey);
        untrack(|| effects.into_iter().for_each(|effect| self.carry_out(effect)));
        self.tell_clients();
        consumes_key
    }
}
