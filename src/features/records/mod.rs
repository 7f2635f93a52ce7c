//! The player's statistics, for any view that shows some of them.

pub mod result;
mod seen;

use std::sync::Arc;

use freecell_app::Play;
use freecell_engine::Variant;
use freecell_records::Ledger;
use leptos::prelude::*;

use crate::platform::ledger;
use crate::state::AppState;
pub use seen::seen_solutions;

type Reading = LocalResource<Result<Arc<str>, String>>;

/// Reads the ledger's lines now, and again when they have changed by more than a move.
pub fn read() -> Reading {
    read_at_each(Play::statistics_version)
}

fn read_at_each(version: fn(&Play) -> u32) -> Reading {
    let source = AppState::get().select(move |play| (play.storage().owner.ledger(), version(play)));
    LocalResource::new(move || {
        let (name, _) = source.get();
        async move { ledger::read(&name).await.map(Arc::from) }
    })
}

/// One game's part of them. Lines that cannot be read count as none.
pub fn of_game(reading: Reading, variant: Signal<Variant>) -> Signal<Option<Arc<Ledger>>> {
    let ledger = move |_: Option<&_>| {
        Some(Arc::new(Ledger::read(&reading.get()?.unwrap_or_default(), variant.get())))
    };
    Memo::new(ledger).into()
}

/// Those of the game that has the daily deals.
pub fn of_daily_game() -> Signal<Option<Arc<Ledger>>> {
    of_game(read(), Variant::default().into())
}

pub fn of_open_game() -> Signal<Option<Arc<Ledger>>> {
    of_game(read(), open_variant())
}

pub fn open_variant() -> Signal<Variant> {
    AppState::get().select(|play| play.own().save().game.start().rules().variant())
}
