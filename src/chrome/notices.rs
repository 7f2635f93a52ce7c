use crate::dialogs::Dialog;
use crate::play::{Alert, GAMES_KEPT_BY_TRIM, Play, State};
use crate::saves::StoreError;
use crate::ui::{Tag, button, group, icon, icon_button, keyed, tag, with_suits};

pub fn notices(play: Play) -> Tag {
    let trouble = move || play.read().tab().trouble();
    let alerts = move || play.read().alerts().to_vec();
    let fork = move || play.read().rival().map(|rival| rival.news);
    group("notices")
        .child(keyed(trouble, move || {
            trouble().map(|why| not_saving(play, why)).into_iter().collect()
        }))
        .child(keyed(fork, move || {
            let choose = || button("Save options", play.opener(Dialog::SaveOptions));
            fork().map(|news| notice(news).child(choose())).into_iter().collect()
        }))
        .child(keyed(alerts, move || alerts().iter().map(|each| alert(play, each)).collect()))
}

fn not_saving(play: Play, why: StoreError) -> Tag {
    match why {
        StoreError::Blocked => notice("Your game is not being saved: this browser blocks storage."),
        StoreError::Full => {
            let recent = play.read().tab().recent();
            let can_make_room = !(recent.saves.is_empty() && recent.unreadable.is_empty());
            notice("Your game is not being saved: this browser’s storage is full.")
                .children(can_make_room.then(|| button("Make room", play.opener(Dialog::Recent))))
        }
    }
}

fn alert(play: Play, alert: &Alert) -> Tag {
    let then_dismiss = |action: fn(&mut State)| {
        let alert = alert.clone();
        move || {
            let mut state = play.write();
            action(&mut state);
            state.dismiss(&alert);
        }
    };
    let close = || icon_button("icon-close", "Dismiss", then_dismiss(|_| {}));
    match alert {
        Alert::BadLink(cause) => {
            notice(&format!("That link cannot be opened. {cause}")).child(close())
        }
        Alert::Unreadable(message) => notice(message)
            .child(button("Details", then_dismiss(|state| state.show(Some(Dialog::Recent)))))
            .child(close()),
        Alert::AtTable => notice("You are still at a table.")
            .child(button("Go back", play.opener(Dialog::Friends)))
            .child(close()),
        Alert::SignedOut => notice("You have been signed out. Your games are still saved here.")
            .child(button("Sign in again", then_dismiss(|state| state.show(Some(Dialog::Account)))))
            .child(close()),
        Alert::ManyGames(games) => notice(&format!(
            "You have {games} unfinished games. Remove all but the latest {GAMES_KEPT_BY_TRIM}?"
        ))
        .child(button("Remove", then_dismiss(State::trim_recent_games)))
        .child(button("Keep all", then_dismiss(|_| {}))),
    }
}

fn notice(message: &str) -> Tag {
    group("notice")
        .attr("role", "alert")
        .child(icon("icon-notice"))
        .child(tag("p").child(with_suits(message)))
}
