//! Tables and accounts, which share a chunk.

use freecell_play::{Dialog, Effect};
use leptos::prelude::*;

use super::Part;
use super::account::{Account, AccountDialog, SyncSign};
use super::tables::{AtTable, FriendsDialog, Tables};
use crate::state::AppState;

/// Starts both clients, and provides them to the views.
pub fn start_online() -> fn(Part) -> AnyView {
    super::add_shared_assets();
    let state = AppState::get();
    let (tables, account) = (Tables::provide(), Account::provide());
    state.attach_client(Callback::new(move |()| follow_play(state, tables, account)));
    |part| match part {
        Part::SyncSign => view! { <SyncSign /> }.into_any(),
        Part::Table => view! { <AtTable /> }.into_any(),
        Part::Dialog(Dialog::Friends) => view! { <FriendsDialog /> }.into_any(),
        Part::Dialog(Dialog::Account) => {
            view! { <AccountDialog is_static_host=Tables::get().is_static_host() /> }.into_any()
        }
        _ => unreachable!("the dialogs' chunk has the rest"),
    }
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
