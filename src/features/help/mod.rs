mod pictures;

use leptos::prelude::*;

use super::practice::LessonsEntry;
use pictures::Pictures;

#[component]
pub fn Help() -> impl IntoView {
    view! {
        <div class="form">
            <LessonsEntry />
            <div class="help">
                <h3>"How to play"</h3>
                <p>
                    "Bring all 52 cards home to the four foundations, each suit from its ace up to its king. "
                    "Every card lies face up, so a game is won by planning and not by luck."
                </p>
                <Pictures />
            </div>
            <div class="help" inner_html=include_str!("help.html") />
        </div>
    }
}

#[component]
pub fn Keys() -> impl IntoView {
    view! { <div class="help" inner_html=include_str!("keys.html") /> }
}
