//! The ways into the lessons.

use freecell_app::practice::{PracticeCommand, Progress};
use leptos::prelude::*;

use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Button, Icon, IconButton, When};

/// It lies over the bare foot of the board, so it moves no card, and goes with the first move.
#[component]
pub fn LessonsOffer() -> impl IntoView {
    let state = AppState::get();
    let exercises = Exercises::get();
    let is_closed = RwSignal::new(!untrack(|| state.read().is_first_visit()));
    let has_begun = state.select(|play| play.game().total() > 0 || !play.board().is_own());
    Effect::new(move || {
        if has_begun.get() {
            is_closed.set(true);
        }
    });
    view! {
        <When is=move || !is_closed.get() && !has_begun.get()>
            <div class="lessons-offer">
                <p>{t!(new_to_freecell)}</p>
                <Button
                    class="pill primary"
                    label=t!(learn)
                    on_press=move || exercises.run(PracticeCommand::Lesson(1))
                />
                <IconButton icon="icon-close" label=t!(no_lessons) on_press=move || is_closed.set(true) />
            </div>
        </When>
    }
}

/// For a dialog.
#[component]
pub fn LessonsEntry() -> impl IntoView {
    let next = AppState::get().select(Progress::next_lesson);
    let about = move || match next.get() {
        1 => t!(about_lessons).to_owned(),
        number => t!(lesson_title, number),
    };

    let exercises = Exercises::get();
    view! {
        <button
            type="button"
            class="entry"
            disabled=AppState::get().select(|play| play.board().at_table().is_some())
            on:click=move |_| exercises.run(PracticeCommand::Lesson(next.get()))
        >
            <Icon shape="icon-lessons" />
            <span>{t!(learn)} " " <small>{about}</small></span>
        </button>
    }
}
