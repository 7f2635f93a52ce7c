//! Tables and accounts, which share a chunk.

use freecell_play::Effect;
use leptos::prelude::*;

use crate::features::account::Account;
use crate::features::tables::Tables;
use crate::state::AppState;

/// Starts both clients, and provides them to the views.
pub fn start() {
    let state = AppState::get();
    let (tables, account) = (Tables::provide(), Account::provide());
    state.attach_client(Callback::new(move |()| follow_play(state, tables, account)));
}

/// Tells both clients of a step, and of each further step that the table client makes of it.
fn follow_play(state: AppState, tables: Tables, account: Account) {
    loop {
        let (mut invitation, mut reports) = (None, Vec::new());
        for effect in state.take_client_effects(|effect| !matches!(effect, Effect::Practice(_))) {
            match effect {
                Effect::Invitation(table) => invitation = Some(table),
                Effect::Report(report) => reports.push(report),
                _ => {}
            }
        }
        account.follow_play(reports);
        if !tables.follow_play(invitation) {
            return;
        }
    }
}
