use freecell_play::{Command, Dialog, Play, SavedGames, StoreError};
use leptos::prelude::*;

use crate::components::{CommandButton, Notice};
use crate::state::AppState;
use crate::wording::t;

/// Says so for as long as the browser refuses the game.
#[component]
pub fn NotSaving() -> impl IntoView {
    let state = AppState::get();
    let words = state.select(|play| match play.own().trouble() {
        Some(StoreError::Blocked) => t!(not_saving_blocked).to_owned(),
        Some(StoreError::Full) => t!(not_saving_full).to_owned(),
        None => String::new(),
    });
    let can_make_room = state.select(can_make_room);
    view! {
        <Show when=move || !words.get().is_empty()>
            <Notice text=words.get()>
                <Show when=move || can_make_room.get()>
                    <CommandButton label=t!(make_room) command=Command::OpenDialog(Dialog::Recent) />
                </Show>
            </Notice>
        </Show>
    }
}

fn can_make_room(play: &Play) -> bool {
    play.own().trouble() == Some(StoreError::Full) && {
        let SavedGames { saves, unreadable, .. } = play.own().recent();
        !(saves.is_empty() && unreadable.is_empty())
    }
}
