//! The notices, which lie over the foot of the board.

mod not_saving;

use freecell_app::{Alert, Command, Dialog, GAMES_KEPT_BY_TRIM, Play};
use leptos::prelude::*;

use crate::features::backup;

use crate::state::AppState;
use crate::text::{errors, t};
use crate::ui::{Button, CommandButton, IconButton, Lazy, Notice, lazy_view, view_of};
use not_saving::NotSaving;

#[component]
pub fn Alerts() -> impl IntoView {
    view! {
        <NotSaving />
        {view_of(conflict_words, conflict_notice)}
        <Lazy view=dismissible() />
    }
}

lazy_view! {
    #[chunk(dialogs)]
    fn dismissible() { view_of(|play| play.alerts().to_vec(), alert_notices) }
}

fn conflict_words(play: &Play) -> Option<&'static str> {
    Some(match play.conflict()?.device {
        None => t!(conflict_of_tabs),
        Some(_) => t!(conflict_with_account),
    })
}

fn conflict_notice(text: Option<&'static str>) -> AnyView {
    let Some(text) = text else { return ().into_any() };
    view! {
        <Notice text>
            <CommandButton label=t!(save_options) command=Command::OpenDialog(Dialog::SaveOptions) />
        </Notice>
    }
    .into_any()
}

fn alert_notices(alerts: Vec<Alert>) -> AnyView {
    alerts.into_iter().map(alert_notice).collect_view().into_any()
}

fn alert_words(alert: &Alert, has_account: bool) -> String {
    match alert {
        Alert::StorageIsTemporary if has_account => t!(storage_is_temporary_with_account).into(),
        Alert::StorageIsTemporary => t!(storage_is_temporary).into(),
        Alert::BadLink(cause) => t!(bad_link, cause = errors::link(cause)),
        Alert::LinkAtTable => t!(link_at_table).into(),
        Alert::Unreadable { saves, first } => {
            t!(unreadable_saves, saves, cause = errors::save(first))
        }
        Alert::ManyGames(games) => t!(many_games, games, kept = GAMES_KEPT_BY_TRIM),
        Alert::SessionEnded => t!(session_ended).into(),
        Alert::AccountGone => t!(account_was_deleted).into(),
    }
}

fn alert_notice(alert: Alert) -> AnyView {
    let state = AppState::get();
    let has_account = untrack(|| state.read().storage().owner.account().is_some());
    let text = alert_words(&alert, has_account);
    let dismissal = Command::Dismiss(alert.clone());
    let dismiss = Callback::new(move |()| state.run(dismissal.clone()));
    let opener = move |label, dialog: Dialog| {
        let open = move || {
            state.run(Command::OpenDialog(dialog.clone()));
            dismiss.run(());
        };
        view! { <Button label on_press=open /> }.into_any()
    };
    let mut buttons = Vec::new();
    match alert {
        Alert::BadLink(_) | Alert::LinkAtTable => {}
        Alert::Unreadable { .. } => buttons.push(opener(t!(details), Dialog::MyGames)),
        Alert::SessionEnded => buttons.push(opener(t!(sign_in_again), Dialog::Account)),
        Alert::AccountGone => buttons.push(opener(t!(details), Dialog::Account)),
        Alert::StorageIsTemporary => {
            buttons.push(view! { <backup::SaveButton /> }.into_any());
            if state.app().offers_account() {
                buttons.push(opener(t!(account), Dialog::Account));
            }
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
    }
    view! {
        <Notice text>
            {buttons}
            <IconButton icon="icon-close" label=t!(dismiss) on_press=dismiss />
        </Notice>
    }
    .into_any()
}
