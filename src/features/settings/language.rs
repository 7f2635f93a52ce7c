//! The choice of language.

use std::cell::Cell;

use freecell_play::Command;
use leptos::prelude::*;

use crate::platform::words;
use crate::state::AppState;
use crate::text::t;
use crate::ui::When;

/// Each line has a tag, and the language's own name.
const LANGUAGES: &str = include_str!("../../../locales/languages.txt");

thread_local! {
    /// Another language makes every view anew, and the new field takes the focus back.
    static WAS_USED: Cell<bool> = const { Cell::new(false) };
}

/// Shows each later choice once it has been fetched. assets/boot.js reads the first.
pub fn follow_language() {
    let state = AppState::get();
    let chosen = state.select(|play| play.language().to_owned());
    Effect::new(move || {
        words::choose(&chosen.get());
        state.language.load_then(drop);
    });
}

#[component]
pub fn LanguageField() -> impl IntoView {
    let state = AppState::get();
    let chosen = state.select(|play| play.language().to_owned());
    let option = move |(tag, name): (&'static str, &'static str)| {
        view! { <option value=tag lang=tag selected=move || chosen.get() == tag>{name}</option> }
    };
    let choose = move |event| {
        WAS_USED.set(true);
        state.run(Command::SetLanguage(event_target_value(&event)));
    };

    let has_failed = RwSignal::new(false);
    Effect::new(move || {
        chosen.track();
        state.language.load_then(move |_| {
            let is_other =
                |tag: String| languages().any(|(it, _)| it == tag) && tag != state.language.shown();
            has_failed.try_set(untrack(|| chosen.try_get().is_some_and(is_other)));
        });
    });
    view! {
        <label class="select">
            {t!(language)}
            <select autofocus=WAS_USED.take() on:change=choose>
                <option value="">{t!(browser_language)}</option>
                {languages().map(option).collect_view()}
            </select>
        </label>
        <When is=has_failed>
            <p class="error" role="alert">{t!(language_not_loaded)}</p>
        </When>
    }
}

fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    LANGUAGES.lines().filter_map(|line| line.split_once(' '))
}
