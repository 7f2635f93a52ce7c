use freecell_app::Command;
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, When};

#[component]
pub fn Toolbar() -> impl IntoView {
    let can_finish = AppState::get().select(|play| play.can(&Command::AutoFinish));
    view! {
        <nav class="toolbar" aria-label=t!(toolbar)>
            <CommandButton class="tool" icon="icon-new" label=t!(new_game) command=Command::NewGame />
            <CommandButton
                class="tool"
                icon="icon-restart"
                label=t!(restart)
                command=Command::Restart
            />
            <CommandButton class="tool repeats" icon="icon-undo" label=t!(undo) command=Command::Undo />
            <CommandButton class="tool repeats" icon="icon-redo" label=t!(redo) command=Command::Redo />
            <CommandButton
                class="tool"
                icon="icon-home"
                label=t!(send_home)
                command=Command::SendHome
            />
            <CommandButton class="tool repeats" icon="icon-hint" label=t!(hint) command=Command::Hint />
            <When is=can_finish>
                <CommandButton
                    class="tool finish"
                    icon="icon-finish"
                    label=t!(auto_finish)
                    command=Command::AutoFinish
                />
            </When>
        </nav>
    }
}
