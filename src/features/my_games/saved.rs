//! The rows of games that can be resumed, and of saves that cannot be opened.

use std::sync::Arc;

use freecell_app::{Command, Dialog, Unreadable};
use freecell_engine::Save;
use leptos::prelude::*;

use crate::platform::device;
use crate::state::AppState;
use crate::text::{errors, t};
use crate::ui::{Button, CommandButton, IconButton, SaveFacts, When};

#[component]
pub fn SavedRow(
    save: Arc<Save>,
    is_lost: Signal<bool>,
    removed: RwSignal<Vec<Arc<Save>>>,
) -> impl IntoView {
    let state = AppState::get();
    let row = StoredValue::new(save);
    let save = move || Box::new(Arc::unwrap_or_clone(row.get_value()));
    let is_this = move |other: &Arc<Save>| Arc::ptr_eq(other, &row.read_value());
    let is_removed = move || removed.read().iter().any(is_this);
    let remove = move || {
        removed.write().push(row.get_value());
        state.run(Command::Remove(save()));
    };
    // It can still be played on, so it is opened for its review.
    let review = move || {
        state.run(Command::Resume(save()));
        state.run(Command::OpenDialog(Dialog::Review));
    };
    let put_back = move || {
        removed.write().retain(|other| !is_this(other));
        state.run(Command::PutBack(save()));
    };
    view! {
        <li class="saved" class:removed=is_removed>
            <SaveFacts save=*save() />
            <div class="actions">
                <When is=move || is_lost.get() && !is_removed()>
                    <Button label=t!(review) on_press=review />
                </When>
                <When is=move || !is_removed()>
                    <Button class="button primary" label=t!(resume) on_press=move || state.run(Command::Resume(save())) />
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
pub fn UnreadableRow(save: Unreadable) -> impl IntoView {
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
