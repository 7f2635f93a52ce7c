use freecell_app::Command;
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::{CommandButton, IconButton, When, lazy_view};

lazy_view! {
    #[chunk(dialogs)]
    pub fn offer() { view! { <FewerTaps /> } }
}

/// It takes the place of the run limit, so that it moves no card, and gives way to any message.
#[component]
fn FewerTaps() -> impl IntoView {
    let state = AppState::get();
    let is_shown = state.select(|play| {
        play.offers_fewer_taps()
            && play.remark().is_none()
            && play.aim().is_none()
            && play.coach_task().is_none()
    });
    view! {
        <When is=is_shown>
            <div class="words offer" role="group" aria-labelledby="offer">
                <p id="offer">{t!(offer_fewer_taps)}</p>
                <CommandButton class="pill primary" label=t!(yes) command=Command::AnswerFewerTaps { accepts: true } />
                <IconButton
                    icon="icon-close"
                    label=t!(no_thanks)
                    on_press=move || state.run(Command::AnswerFewerTaps { accepts: false })
                />
            </div>
        </When>
    }
}
