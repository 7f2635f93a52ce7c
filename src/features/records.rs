//! The player's statistics, for any view that shows some of them.

use std::sync::Arc;

use freecell_records::Ledger;
use leptos::prelude::*;

use crate::platform::ledger;
use crate::state::AppState;

/// Reads the ledger now, and again when it has changed by more than a move.
pub fn read() -> LocalResource<Result<Arc<Ledger>, String>> {
    let source =
        AppState::get().select(|play| (play.storage().owner.ledger(), play.statistics_version()));
    LocalResource::new(move || {
        let (name, _) = source.get();
        async move { ledger::read(&name).await.map(|lines| Arc::new(Ledger::read(&lines))) }
    })
}

/// The same for a view that can do without it: a ledger that cannot be read counts as empty.
pub fn read_or_empty() -> Signal<Option<Arc<Ledger>>> {
    let reading = read();
    Signal::derive(move || reading.get().map(Result::unwrap_or_default))
}
