//! The [`App`] in a signal, for every view to read and to send events to.

mod language;
mod observed;
mod parts;

use std::ops::Deref;

use freecell_app::account::{AccountCommand, Outcome, Task, TaskError, TaskId};
use freecell_app::{Announcement, App, Command, Effect, Event, Key, Play};
use leptos::prelude::*;
use leptos::reactive::signal::guards::Mapped;
use rand::Rng;

use crate::platform::{self, storage, time};
use crate::text::speech;
use language::Language;
use observed::Observed;
pub use parts::{Account, Exercises, Tables};

type CarryOut = Box<dyn Fn(AppState, Effect)>;
type OnFinish = Box<dyn FnOnce(Result<Outcome, TaskError>)>;

#[derive(Clone, Copy)]
pub struct AppState {
    app: Observed<App>,
    carry_out: StoredValue<CarryOut, LocalStorage>,
    pub language: Language,
    /// What screen readers were last told.
    announcement: RwSignal<String>,
    /// The views that wait for the account.
    tasks: StoredValue<Vec<(TaskId, OnFinish)>, LocalStorage>,
}

impl AppState {
    pub fn provide(language: String, carry_out: impl Fn(AppState, Effect) + 'static) -> AppState {
        let app = App::new(storage::open(), Box::new(platform::rng()), time::now());
        let state = AppState {
            app: Observed::new(app),
            carry_out: StoredValue::new_local(Box::new(carry_out)),
            language: Language::new(language),
            announcement: RwSignal::default(),
            tasks: StoredValue::new_local(Vec::new()),
        };
        provide_context(state);
        state
    }

    pub fn get() -> AppState {
        expect_context()
    }

    /// Its reader wakes at every step.
    pub fn app(self) -> impl Deref<Target = App> {
        self.app.read()
    }

    /// So does this one's.
    pub fn read(self) -> impl Deref<Target = Play> {
        Mapped::new_with_guard(self.app(), App::play)
    }

    /// A part of the state, whose readers wake only when it changes.
    pub fn select_app<T>(self, part: impl Fn(&App) -> T + Send + Sync + 'static) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.app.select(part)
    }

    /// The same for a part of the play.
    pub fn select<T>(self, part: impl Fn(&Play) -> T + Send + Sync + 'static) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.app.select(move |app| part(app.play()))
    }

    /// Fires when a part of the play changes.
    pub fn watch<T>(self, part: impl Fn(&Play) -> T + Send + Sync + 'static) -> Trigger
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.app.watch(move |app| part(app.play()))
    }

    pub fn run(self, command: Command) {
        self.send(command.into());
    }

    pub fn send(self, event: Event) {
        self.step(event);
    }

    /// Returns whether the key was the game's.
    pub fn press_key(self, key: Key) -> bool {
        self.step(Event::Key(key))
    }

    pub fn announcement(self) -> Signal<String> {
        self.announcement.into()
    }

    pub fn announce(self, announcement: &Announcement) {
        let words = speech::announcement(&self.read(), announcement);
        speech::announce(&mut self.announcement.write(), words);
    }

    pub fn start_task(
        self,
        task: Task,
        on_finish: impl FnOnce(Result<Outcome, TaskError>) + 'static,
    ) {
        let id = TaskId(platform::rng().next_u64());
        self.tasks.write_value().push((id, Box::new(on_finish)));
        self.send(AccountCommand::Start(id, task).into());
    }

    pub fn finish_task(self, id: TaskId, result: Result<Outcome, TaskError>) {
        let index = self.tasks.read_value().iter().position(|task| task.0 == id);
        if let Some(index) = index {
            let (_, on_finish) = self.tasks.write_value().remove(index);
            on_finish(result);
        }
    }

    fn step(self, event: Event) -> bool {
        untrack(|| {
            let effects = self.app.change(|app| app.step(event, time::now()));
            let consumes_key = effects.iter().any(|effect| matches!(effect, Effect::ConsumeKey));
            for effect in effects {
                self.carry_out.read_value()(self, effect);
            }
            consumes_key
        })
    }
}
