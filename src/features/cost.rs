use freecell_app::{Command, CostlyHelp};
use leptos::prelude::*;

use crate::text::t;
use crate::ui::{CommandButton, lazy_view};

lazy_view! {
    #[chunk(dialogs)]
    pub fn dialog(help: CostlyHelp) { view! { <Cost help /> } }
}

/// Says what the help takes from this game, before it does.
#[component]
fn Cost(help: CostlyHelp) -> impl IntoView {
    let cost = match help {
        CostlyHelp::ShowMe => t!(cost_of_show_me),

        CostlyHelp::Replay => t!(cost_of_replay),
        CostlyHelp::SaveGame => t!(cost_of_save_game),
    };
    view! {
        <div class="form">
            <p class="advice">{cost}</p>
            <div class="actions">
                <CommandButton label=t!(not_now) command=Command::CloseDialog />
                <CommandButton
                    class="button primary"
                    label=t!(go_on)
                    command=Command::AcceptCost(help)
                    autofocus=true
                />
            </div>
        </div>
    }
}
