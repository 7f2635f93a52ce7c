use freecell_play::Command;
use leptos::prelude::*;

use super::CommandButton;
use crate::state::AppState;

#[component]
pub fn Toolbar() -> impl IntoView {
    let can_finish = AppState::get().select(|play| play.can(&Command::AutoFinish));
    view! {
        <nav class="toolbar" aria-label="Game">
            <CommandButton class="tool" icon="icon-new" label="New game" command=Command::NewGame />
            <CommandButton
                class="tool"
                icon="icon-restart"
                label="Restart"
                command=Command::Restart
            />
            <CommandButton class="tool repeats" icon="icon-undo" label="Undo" command=Command::Undo />
            <CommandButton class="tool repeats" icon="icon-redo" label="Redo" command=Command::Redo />
            <CommandButton
                class="tool"
                icon="icon-home"
                label="Send home"
                command=Command::SendHome
            />
            <CommandButton class="tool repeats" icon="icon-hint" label="Hint" command=Command::Hint />
            <Show when=move || can_finish.get()>
                <CommandButton
                    class="tool finish"
                    icon="icon-finish"
                    label="Auto finish"
                    command=Command::AutoFinish
                />
            </Show>
        </nav>
    }
}
