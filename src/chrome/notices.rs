use leptos::prelude::*;

use crate::dialogs::Dialog;
use crate::play::{Alert, Play};
use crate::saves::{StoreError, Tab};
use crate::widgets::{Button, button, group, icon, live, nothing, with_suits};

#[component]
pub fn Notices(play: Play) -> impl IntoView {
    let trouble = Memo::new(move |_| play.with_tab(Tab::trouble));
    let is_forked = Memo::new(move |_| play.with_tab(|tab| tab.rival().is_some()));

    let not_saving = live(move || match trouble.get() {
        Some(StoreError::Blocked) => {
            notice("Your game is not being saved: this browser blocks storage.", Vec::new())
        }
        Some(StoreError::Full) => notice(
            "Your game is not being saved: this browser’s storage is full.",
            vec![button("Make room", move || play.show(Some(Dialog::Recent)))],
        ),
        None => nothing(),
    });
    let forked = live(move || {
        let options = button("Save options", move || play.show(Some(Dialog::SaveOptions)));
        if is_forked.get() {
            notice("This game also moved on in another tab. Both boards are kept.", vec![options])
        } else {
            nothing()
        }
    });
    let alerts = live(move || {
        let alerts = play.alerts.get().into_iter().map(|each| alert(play, each));
        alerts.collect_view().into_any()
    });
    group("notices", [not_saving, forked, alerts])
}

fn alert(play: Play, alert: Alert) -> AnyView {
    let dismiss = {
        let alert = alert.clone();
        move || play.dismiss(&alert)
    };
    let then_dismiss = |label, action: fn(Play)| {
        let dismiss = dismiss.clone();
        button(label, move || {
            action(play);
            dismiss();
        })
    };
    let close = button("Dismiss", dismiss.clone()).icon_only("icon-close");
    match alert {
        Alert::BadLink(cause) => notice(&format!("That link cannot be opened. {cause}"), vec![close]),
        Alert::Unreadable(message) => {
            let details = then_dismiss("Details", |play| play.show(Some(Dialog::Recent)));
            notice(&message, vec![details, close])
        }
        Alert::ManyGames(games) => notice(
            &format!(
                "You have {games} unfinished games. Remove all but the latest {}?",
                Play::GAMES_KEPT_BY_TRIM
            ),
            vec![then_dismiss("Remove", Play::trim_recent_games), button("Keep all", dismiss.clone())],
        ),
    }
}

fn notice(message: &str, buttons: Vec<Button>) -> AnyView {
    view! {
        <div class="notice" role="alert">
            {icon("icon-notice")}
            <p>{with_suits(message)}</p>
            {buttons.into_iter().map(Button::view).collect_view()}
        </div>
    }
    .into_any()
}
