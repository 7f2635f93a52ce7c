//! The offer of the next difficulty, which takes the place of Retry.

use freecell_app::{Command, Settings};
use freecell_coach::Grade;
use leptos::prelude::*;

use crate::features::records;
use crate::state::AppState;
use crate::text::{coach, t};
use crate::ui::CommandButton;

#[component]
pub fn RetryOrStepUp() -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_open_game();
    let offered = RwSignal::new(None);
    Effect::new(move || {
        let Some(ledger) = ledger.get() else { return };
        let settings = untrack(|| state.read().settings());
        let series = untrack(|| state.read().own().save().series);
        let is_latest = ledger.decided().last().is_some_and(|record| record.id == series);
        if let Some(grade) = settings.difficulty_to_offer(&ledger).filter(|_| is_latest) {
            offered.set(Some(grade));
            state.run(Command::ChangeSettings(Settings {
                difficulty_offered: Some(grade),
                ..settings
            }));
        }
    });
    let step_up = move |grade: Grade| {
        let settings = state.read().settings();
        let chosen = Settings { difficulty: Some(grade), is_beginner: false, ..settings };
        state.run(Command::DealAsChosen(chosen, None));
    };
    move || match offered.get() {
        Some(grade) => {
            let label = t!(try_difficulty, grade = coach::grade(grade));
            view! { <button type="button" class="button primary" on:click=move |_| step_up(grade)>{label}</button> }.into_any()
        }
        None => view! { <CommandButton label=t!(retry) command=Command::Restart /> }.into_any(),
    }
}
