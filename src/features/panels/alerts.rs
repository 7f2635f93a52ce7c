//! Notices of another board to choose, and those that stay until they are dismissed.

use freecell_play::{Alert, Command, Dialog, Event, GAMES_KEPT_BY_TRIM};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::{Button, CommandButton, IconButton, Notice};
use crate::features::backup;
use crate::features::words::errors;
use crate::platform::page;
use crate::state::AppState;
use crate::wording::t;

#[component]
pub fn Alerts() -> impl IntoView {
    let state = AppState::get();
    if page::erases_idle_storage() {
        Effect::new(move || untrack(|| state.send(Event::StorageIsTemporary)));
    }
    let alerts = state.select(|play| play.alerts().to_vec());
    let conflict = state.select(|play| {
        play.conflict().map(|conflict| match conflict.device {
            None => t!(conflict_of_tabs),
            Some(_) => t!(conflict_with_account),
        })
    });
    let offer_choice = |text: &str| {
        view! {
            <Notice text>
                <CommandButton
                    label=t!(save_options)
                    command=Command::OpenDialog(Dialog::SaveOptions)
                />
            </Notice>
        }
    };
    view! {
        {move || conflict.get().map(offer_choice)}
        <For each=move || alerts.get() key=alert_words let:alert>
            <AlertNotice alert />
        </For>
    }
}

fn alert_words(alert: &Alert) -> String {
    match alert {
        Alert::StorageIsTemporary => t!(storage_is_temporary).into(),
        Alert::BadLink(cause) => t!(bad_link, cause = errors::link(cause)),
        Alert::LinkAtTable => t!(link_at_table).into(),
        Alert::Unreadable { saves, first } => {
            t!(unreadable_saves, saves, cause = errors::save(first))
        }
        Alert::ManyGames(games) => t!(many_games, games, kept = GAMES_KEPT_BY_TRIM),
        Alert::SessionEnded => t!(session_ended).into(),
    }
}

#[component]
fn AlertNotice(alert: Alert) -> impl IntoView {
    let (state, text, kept) = (AppState::get(), alert_words(&alert), alert.clone());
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
        Alert::Unreadable { .. } => vec![opener(t!(details), Dialog::Recent)],
        Alert::SessionEnded => vec![opener(t!(sign_in_again), Dialog::Account)],
        Alert::StorageIsTemporary => {
            let save = move || spawn_local(async move { _ = backup::save(state).await });
            let mut offers =
                vec![view! { <Button label=t!(save_backup) on_press=save /> }.into_any()];
            let has_accounts = untrack(|| state.read().offers_account());
            offers.extend(has_accounts.then(|| opener(t!(account), Dialog::Account)));
            offers
        }
        Alert::ManyGames(_) => {
            return view! {
                <Notice text>
                    <CommandButton label=t!(remove) command=Command::TrimRecentGames />
                    <Button label=t!(keep_all) on_press=dismiss />
                </Notice>
            }
            .into_any();
        }
    };
    view! {
        <Notice text>
            {offers}
            <IconButton icon="icon-close" label=t!(dismiss) on_press=dismiss />
        </Notice>
    }
    .into_any()
}
