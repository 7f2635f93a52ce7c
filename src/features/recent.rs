use std::sync::Arc;

use freecell_engine::Save;
use freecell_play::{Command, Unreadable};
use leptos::prelude::*;

use crate::components::{Button, CommandButton, IconButton, SaveFacts};
use crate::platform::device;
use crate::state::AppState;

/// A backup may bring thousands, which would take seconds to lay out.
const ROWS_AT_ONCE: usize = 200;

#[component]
pub fn RecentGames() -> impl IntoView {
    let state = AppState::get();
    let games = Memo::new(move |_| state.read().own().recent());
    let rows = RwSignal::new(ROWS_AT_ONCE);
    let saves = move || games.read().saves.iter().take(rows.get()).cloned().collect::<Vec<_>>();
    view! {
        <ul class="recent">
            <For each=move || games.read().unreadable.clone() key=|save| save.key.clone() let:save>
                <UnreadableRow save />
            </For>
            <For each=saves key=|save| (save.id, save.lineage.revision().to_string()) let:save>
                <GameRow save=Arc::unwrap_or_clone(save) />
            </For>
            <Show when=move || games.read().saves.is_empty() && games.read().unreadable.is_empty()>
                <li class="empty">"When you leave a game unfinished, it waits for you here."</li>
            </Show>
        </ul>
        <Show when=move || { games.read().saves.len() > rows.get() }>
            <div class="actions">
                <Button label="Show more" on_press=move || *rows.write() += ROWS_AT_ONCE />
            </div>
        </Show>
    }
}

#[component]
fn GameRow(save: Save) -> impl IntoView {
    let resume = Command::Resume(Box::new(save.clone()));
    view! {
        <li>
            <SaveFacts save=save.clone() />
            <RowActions remove=Command::Remove(Box::new(save))>
                <CommandButton label="Resume" command=resume.clone() />
            </RowActions>
        </li>
    }
}

#[component]
fn UnreadableRow(save: Unreadable) -> impl IntoView {
    let Unreadable { key, text, error } = save;
    let download = Callback::new(move |()| device::download("freecell-save.txt", &text));
    view! {
        <li>
            <div class="facts">
                <p class="title">"A save that cannot be opened"</p>
                <p class="hint">{error.to_string()}</p>
            </div>
            <RowActions remove=Command::RemoveUnreadable { key }>
                <Button label="Download" on_press=download />
            </RowActions>
        </li>
    }
}

/// Removing cannot be undone, so it takes a second press. The children give way meanwhile.
#[component]
fn RowActions(remove: Command, children: ChildrenFn) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <div class="actions">
            <Show when=move || !is_asking.get()>{children()}</Show>
            <IconButton
                icon="icon-remove"
                label="Remove"
                on_press=move || is_asking.set(!is_asking.get())
                attr:aria-expanded=move || is_asking.get().to_string()
            />
            <Show when=move || is_asking.get()>
                <CommandButton
                    class="button danger"
                    label="Remove for good"
                    command=remove.clone()
                />
            </Show>
        </div>
    }
}
