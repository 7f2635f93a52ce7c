use freecell_play::{Command, CostlyHelp};
use leptos::prelude::*;

use crate::components::CommandButton;

/// Says what the help takes from this game, before it does.
#[component]
pub fn Cost(help: CostlyHelp) -> impl IntoView {
    let cost = match help {
        CostlyHelp::ShowMe => {
            "Once the solver has made a move, this game counts as neither a win nor a loss, and a later win of this deal counts as aided."
        }
        CostlyHelp::Review => {
            "If the review shows you a better move, that counts as a hint. You can still win, but not unaided. After a win, a review costs nothing."
        }
        CostlyHelp::Replay => {
            "Seeing their moves counts as a hint. You can still win, but not unaided. After a win, watching costs nothing."
        }
    };
    view! {
        <div class="form">
            <p class="advice">{cost}</p>
            <div class="actions">
                <CommandButton label="Not now" command=Command::CloseDialog />
                <CommandButton
                    class="button primary"
                    label="Go on"
                    command=Command::AcceptCost(help)
                    autofocus=true
                />
            </div>
        </div>
    }
}
