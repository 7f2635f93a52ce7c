use freecell_app::{Event, Play};
use freecell_records::seen;
use leptos::prelude::*;

use crate::state::AppState;
use crate::ui::lazy_view;

lazy_view! {
    #[chunk(dialogs)]
    pub fn seen_solutions() { view! { <SeenSolutions /> } }
}

/// Shows nothing. It tells the app which solutions the statistics know the player to have seen.
#[component]
fn SeenSolutions() -> impl IntoView {
    let state = AppState::get();
    let reading = super::read_at_each(Play::statistics_arrivals);
    Effect::new(move || {
        if let Some(lines) = reading.get() {
            state.send(Event::SolutionsSeen(seen::names(&lines.unwrap_or_default())));
        }
    });
}
