//! News that stays above the board.

use freecell_play::{Alert, Command, Dialog, Play, SavedGames, StoreError};
use leptos::prelude::*;

use super::{Button, CommandButton, Icon, IconButton, Sentence};
use crate::state::AppState;
use crate::wording::status;

/// Its children are further notices.
#[component]
pub fn Notices(children: Children) -> impl IntoView {
    let state = AppState::get();
    let standing = state.select(standing_notices);
    let alerts = state.select(|play| play.alerts().to_vec());
    let show_standing = |(text, offer): StandingNotice| {
        let button = offer.map(
            |(label, dialog)| view! { <CommandButton label command=Command::OpenDialog(dialog) /> },
        );
        view! { <Notice text>{button}</Notice> }
    };
    view! {
        <div class="notices">
            {move || standing.get().into_iter().map(show_standing).collect_view()}
            {move || alerts.get().into_iter().map(|alert| view! { <AlertNotice alert /> }).collect_view()}
            {children()}
        </div>
    }
}

/// Its children are its buttons.
#[component]
pub fn Notice(#[prop(into)] text: String, children: Children) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <Icon shape="icon-notice" />
            <p>
                <Sentence text />
            </p>
            {children()}
        </div>
    }
}

/// Words that stay for as long as they are true, and the dialog that can help.
type StandingNotice = (&'static str, Option<(&'static str, Dialog)>);

fn standing_notices(play: &Play) -> Vec<StandingNotice> {
    let not_saving = play.own().trouble().map(|cause| {
        let SavedGames { saves, unreadable, .. } = play.own().recent();
        let can_make_room =
            cause == StoreError::Full && !(saves.is_empty() && unreadable.is_empty());
        (status::not_saving(cause), can_make_room.then_some(("Make room", Dialog::Recent)))
    });
    let conflict = play.conflict().map(|conflict| {
        let text = match conflict.device {
            None => "This game also moved on in another tab. Both boards are kept.",
            Some(_) => "Your account has a different board. Both are kept.",
        };
        (text, Some(("Save options", Dialog::SaveOptions)))
    });
    not_saving.into_iter().chain(conflict).collect()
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
            {(!asks_question).then(|| view! { <IconButton icon="icon-close" label="Dismiss" on_press=dismiss /> })}
        </Notice>
    }
}
