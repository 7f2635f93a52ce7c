//! Notices of another board to choose, and those that stay until they are dismissed.

use freecell_play::{Alert, Command, Dialog, Event};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::{Button, CommandButton, IconButton, Notice};
use crate::features::backup;
use crate::platform::page;
use crate::state::AppState;
use crate::wording::status;

#[component]
pub fn Alerts() -> impl IntoView {
    let state = AppState::get();
    if page::erases_idle_storage() {
        Effect::new(move || untrack(|| state.send(Event::StorageIsTemporary)));
    }
    let alerts = state.select(|play| play.alerts().to_vec());
    let conflict = state.select(|play| {
        play.conflict().map(|conflict| match conflict.device {
            None => "Another copy of this game has other moves. Both boards are kept.",
            Some(_) => "Your account has a different board. Both are kept.",
        })
    });
    let offer_choice = |text: &str| {
        view! {
            <Notice text>
                <CommandButton
                    label="Save options"
                    command=Command::OpenDialog(Dialog::SaveOptions)
                />
            </Notice>
        }
    };
    view! {
        {move || conflict.get().map(offer_choice)}
        <For each=move || alerts.get() key=status::alert let:alert>
            <AlertNotice alert />
        </For>
    }
}

#[component]
fn AlertNotice(alert: Alert) -> impl IntoView {
    let (state, text, kept) = (AppState::get(), status::alert(&alert), alert.clone());
    let dismiss = Callback::new(move |()| state.run(Command::Dismiss(kept.clone())));
    let opener = move |label, dialog: Dialog| {
        let open = move || {
            state.run(Command::OpenDialog(dialog.clone()));
            dismiss.run(());
        };
        view! { <Button label on_press=open /> }.into_any()
    };
    let offers = match alert {
        Alert::BadLink(_) | Alert::LinkAtTable => Vec::new(),
        Alert::Unreadable { .. } => vec![opener("Details", Dialog::Recent)],
        Alert::SessionEnded => vec![opener("Sign in again", Dialog::Account)],
        Alert::StorageIsTemporary => {
            let save = move || spawn_local(async move { _ = backup::save(state).await });
            let mut offers =
                vec![view! { <Button label="Save a backup" on_press=save /> }.into_any()];
            let has_accounts = untrack(|| state.read().offers_account());
            offers.extend(has_accounts.then(|| opener("Account", Dialog::Account)));
            offers
        }
        Alert::ManyGames(_) => {
            return view! {
                <Notice text>
                    <CommandButton label="Remove" command=Command::TrimRecentGames />
                    <Button label="Keep all" on_press=dismiss />
                </Notice>
            }
            .into_any();
        }
    };
    view! {
        <Notice text>
            {offers}
            <IconButton icon="icon-close" label="Dismiss" on_press=dismiss />
        </Notice>
    }
    .into_any()
}
