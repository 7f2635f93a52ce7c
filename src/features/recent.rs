use std::sync::Arc;

use freecell_app::{Command, Unreadable, replaces};
use freecell_engine::Save;
use leptos::prelude::*;

use crate::platform::device;
use crate::state::AppState;
use crate::text::{errors, t};
use crate::ui::{Button, CommandButton, IconButton, SaveFacts, When, lazy_view};

lazy_view! {
    #[chunk(dialogs, sheets = ["recent"])]
    pub fn dialog() { view! { <RecentGames /> } }
}

/// A backup may bring thousands, which would take seconds to lay out.
const ROWS_AT_ONCE: usize = 200;

#[component]
fn RecentGames() -> impl IntoView {
    let state = AppState::get();
    let games = Memo::new(move |_| state.read().own().recent());
    // They keep their rows while the dialog is open, so that they can be put back.
    let removed = RwSignal::new(Vec::new());
    let rows = RwSignal::new(ROWS_AT_ONCE);
    let saves = move || {
        let mut saves: Vec<_> = games.read().saves.iter().take(rows.get()).cloned().collect();
        saves.retain(|save| !removed.read().iter().any(|gone: &Arc<Save>| replaces(gone, save)));
        for gone in removed.get() {
            saves.insert(saves.partition_point(|save| save.played_at > gone.played_at), gone);
        }
        saves
    };
    let is_empty = move || saves().is_empty() && games.read().unreadable.is_empty();
    view! {
        <ul class="recent">
            <For each=move || games.read().unreadable.clone() key=|save| save.key.clone() let:save>
                <UnreadableRow save />
            </For>
            <For each=saves key=|save| (save.id, save.lineage.revision().to_string()) let:save>
                <GameRow save removed />
            </For>
            <When is=is_empty>
                <li class="empty">{t!(no_recent_games)}</li>
            </When>
        </ul>
        <When is=move || { games.read().saves.len() > rows.get() }>
            <div class="actions">
                <Button label=t!(show_more) on_press=move || *rows.write() += ROWS_AT_ONCE />
            </div>
        </When>
    }
}

#[component]
fn GameRow(save: Arc<Save>, removed: RwSignal<Vec<Arc<Save>>>) -> impl IntoView {
    let state = AppState::get();
    let row = StoredValue::new(save);
    let save = move || Box::new(Arc::unwrap_or_clone(row.get_value()));
    let is_this = move |other: &Arc<Save>| Arc::ptr_eq(other, &row.read_value());
    let is_removed = move || removed.read().iter().any(is_this);
    let remove = move || {
        removed.write().push(row.get_value());
        state.run(Command::Remove(save()));
    };
    let put_back = move || {
        removed.write().retain(|other| !is_this(other));
        state.run(Command::PutBack(save()));
    };
    view! {
        <li class:removed=is_removed>
            <SaveFacts save=*save() />
            <div class="actions">
                <When is=move || !is_removed()>
                    <Button label=t!(resume) on_press=move || state.run(Command::Resume(save())) />
                    <IconButton icon="icon-remove" label=t!(remove) on_press=remove />
                </When>
                <When is=is_removed>
                    <span class="hint" role="status">{t!(removed)}</span>
                    <Button label=t!(put_back) on_press=put_back />
                </When>
            </div>
        </li>
    }
}

#[component]
fn UnreadableRow(save: Unreadable) -> impl IntoView {
    let Unreadable { key, text, error } = save;
    let download = Callback::new(move |()| device::download("freecell-save.txt", &text));
    // This removal cannot be taken back, so it takes a second press.
    let is_asking = RwSignal::new(false);
    view! {
        <li>
            <div class="facts">
                <p class="title">{t!(unreadable_save)}</p>
                <p class="hint">{errors::save(&error)}</p>
            </div>
            <div class="actions">
                <When is=move || !is_asking.get()>
                    <Button label=t!(download) on_press=download />
                </When>
                <IconButton
                    icon="icon-remove"
                    label=t!(remove)
                    on_press=move || is_asking.set(!is_asking.get())
                    attr:aria-expanded=move || is_asking.get().to_string()
                />
                <When is=is_asking>
                    <CommandButton
                        class="button danger"
                        label=t!(remove_for_good)
                        command=Command::RemoveUnreadable { key: key.clone() }
                    />
                </When>
            </div>
        </li>
    }
}
