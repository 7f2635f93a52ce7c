//! Tables and accounts, which share a chunk.

use freecell_play::{Dialog, Effect};
use leptos::prelude::*;

use super::account::{Account, AccountDialog, SyncSign};
use super::tables::{AtTable, FriendsDialog, Tables};
use crate::state::AppState;

/// The views that the page shows once this chunk has loaded.
#[derive(Clone, Copy)]
pub struct OnlineViews {
    pub in_header: fn() -> AnyView,
    pub around_board: fn() -> AnyView,
    pub dialog_body: fn(Dialog) -> AnyView,
}

/// Starts both clients, and provides them to the views.
pub fn start_online() -> OnlineViews {
    let state = AppState::get();
    let (tables, account) = (Tables::provide(), Account::provide());
    state.attach_clients(Callback::new(move |()| follow_play(state, tables, account)));
    OnlineViews {
        in_header: || view! { <SyncSign /> }.into_any(),
        around_board: || view! { <AtTable /> }.into_any(),
        dialog_body,
    }
}

/// Tells both clients of a step, and of each further step that the table client makes of it.
fn follow_play(state: AppState, tables: Tables, account: Account) {
    loop {
        let (mut invitation, mut reports) = (None, Vec::new());
        for effect in state.take_client_effects() {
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

fn dialog_body(dialog: Dialog) -> AnyView {
    if dialog != Dialog::Account {
        return view! { <FriendsDialog /> }.into_any();
    }
    view! { <AccountDialog is_static_host=Tables::get().is_static_host() /> }.into_any()
}
