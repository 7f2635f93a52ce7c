use freecell_app::{Command, Dialog, Play, SavedGames, StoreError};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, IconButton, Notice, When};

/// Says so for as long as the browser refuses the game. It may hide cards, so it can be put away
/// until the next game.
#[component]
pub fn NotSaving() -> impl IntoView {
    let state = AppState::get();
    let words = state.select(|play| match play.own().store_error() {
        Some(StoreError::Blocked) => t!(not_saving_blocked).to_owned(),
        Some(StoreError::Full) => t!(not_saving_full).to_owned(),
        None => String::new(),
    });
    let can_make_room = state.select(can_make_room);
    let unsaved = state.select(|play| play.own().store_error().map(|_| play.own().save().id));
    let dismissed_in = RwSignal::new(None);
    view! {
        <When is=move || unsaved.get().is_some() && unsaved.get() != dismissed_in.get()>
            <Notice text=words.get()>
                <When is=can_make_room>
                    <CommandButton label=t!(make_room) command=Command::OpenDialog(Dialog::MyGames) />
                </When>
                <IconButton icon="icon-close" label=t!(dismiss) on_press=move || dismissed_in.set(unsaved.get()) />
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
