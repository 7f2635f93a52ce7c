//! Notices of another board to choose, and those that stay until they are dismissed.

use freecell_play::{Alert, Command, Dialog};
use leptos::prelude::*;

use crate::components::{Button, CommandButton, IconButton, Notice};
use crate::state::AppState;
use crate::wording::status;

#[component]
pub fn Alerts() -> impl IntoView {
    let state = AppState::get();
    let alerts = state.select(|play| play.alerts().to_vec());
    let conflict = state.select(|play| {
        play.conflict().map(|conflict| match conflict.device {
            None => "This game also moved on in another tab. Both boards are kept.",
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
    let (state, text) = (AppState::get(), status::alert(&alert));
    let asks_question = matches!(alert, Alert::ManyGames(_));
    let offer = match alert {
        Alert::BadLink(_) | Alert::LinkAtTable => None,
        Alert::Unreadable { .. } => Some(("Details", Command::OpenDialog(Dialog::Recent))),
        Alert::SessionEnded => Some(("Sign in again", Command::OpenDialog(Dialog::Account))),
        Alert::ManyGames(_) => Some(("Remove", Command::TrimRecentGames)),
    };
    let dismiss = Callback::new(move |()| state.run(Command::Dismiss(alert.clone())));
    let offer = offer.map(|(label, command)| {
        let accept = move || {
            state.run(command.clone());
            dismiss.run(());
        };
        view! { <Button label on_press=accept /> }
    });
    view! {
        <Notice text>
            {offer}
            {asks_question.then(|| view! { <Button label="Keep all" on_press=dismiss /> })}
            {(!asks_question)
                .then(|| view! { <IconButton icon="icon-close" label="Dismiss" on_press=dismiss /> })}
        </Notice>
    }
}
