//! The parts of the app that load later, for the views of their own chunks.

use std::ops::Deref;

use freecell_app::account::{AccountClient, AccountCommand};
use freecell_app::practice::{Practice, PracticeCommand};
use freecell_app::tables::{TableClient, TableCommand};
use freecell_app::{App, Event};
use leptos::prelude::*;
use leptos::reactive::signal::guards::Mapped;

use super::AppState;

pub type Exercises = PartState<Practice>;
pub type Account = PartState<AccountClient>;
pub type Tables = PartState<TableClient>;

pub trait Part: 'static {
    type Command: Into<Event>;

    fn of(app: &App) -> Option<&Self>;
}

impl Part for Practice {
    type Command = PracticeCommand;

    fn of(app: &App) -> Option<&Self> {
        app.practice()
    }
}

impl Part for AccountClient {
    type Command = AccountCommand;

    fn of(app: &App) -> Option<&Self> {
        app.account()
    }
}

impl Part for TableClient {
    type Command = TableCommand;

    fn of(app: &App) -> Option<&Self> {
        app.tables()
    }
}

pub struct PartState<P> {
    state: AppState,
    of: fn(&App) -> &P,
}

impl<P> Clone for PartState<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for PartState<P> {}

impl<P: Part> PartState<P> {
    pub fn get() -> Self {
        let of: fn(&App) -> &P =
            |app| P::of(app).expect("a chunk's views are shown only once it is ready");
        PartState { state: AppState::get(), of }
    }

    pub fn read(self) -> impl Deref<Target = P> {
        Mapped::new_with_guard(self.state.app(), self.of)
    }

    /// Its readers wake only when it changes.
    pub fn select<T>(self, part: fn(&P) -> T) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.state.select_app(move |app| part((self.of)(app)))
    }

    pub fn run(self, command: P::Command) {
        self.state.send(command.into());
    }
}
