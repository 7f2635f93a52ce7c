use freecell_app::{Command, Dialog, Play, SavedGames, StoreError};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, Notice, When};

/// Says so for as long as the browser refuses the game.
#[component]
pub fn NotSaving() -> impl IntoView {
    let state = AppState::get();
    let words = state.select(|play| match play.own().store_error() {
        Some(StoreError::Blocked) => t!(not_saving_blocked).to_owned(),
        Some(StoreError::Full) => t!(not_saving_full).to_owned(),
        None => String::new(),
    });
    let can_make_room = state.select(can_make_room);
    view! {
        <When is=state.select(|play| play.own().store_error().is_some())>
            <Notice text=words.get()>
                <When is=can_make_room>
                    <CommandButton label=t!(make_room) command=Command::OpenDialog(Dialog::Recent) />
                </When>
            </Notice>
        </When>
    }
}

fn can_make_room(play: &Play) -> bool {
    if play.own().store_error() != Some(StoreError::Full) {
        return false;
    }
    let SavedGames { saves, unreadable, .. } = play.own().recent();
    !(saves.is_empty() && unreadable.is_empty())
}
