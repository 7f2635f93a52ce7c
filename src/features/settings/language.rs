//! The choice of language.

use std::cell::Cell;

use freecell_app::{App, Command, Event};
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;
use crate::ui::When;

/// Each line has a tag, and the language's own name.
const LANGUAGES: &str = include_str!("../../../locales/languages.txt");

thread_local! {
    /// Another language makes every view anew, and the new field takes the focus back.
    static WAS_USED: Cell<bool> = const { Cell::new(false) };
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
        let tag = chosen.get();
        state.language.choose(&tag.clone(), move || {
            let is_missing =
                languages().any(|(known, _)| known == tag) && tag != state.language.shown();
            // The field may have gone, or another language been chosen since.
            if untrack(|| chosen.try_get()) == Some(tag) {
                has_failed.set(is_missing);
                if is_missing {
                    state.send(Event::LanguageFailed);
                }
            }
        });
    });
    let is_outdated = state.select_app(App::is_outdated);
    view! {
        <label class="select">
            {t!(language)}
            <select autofocus=WAS_USED.take() on:change=choose>
                <option value="">{t!(browser_language)}</option>
                {languages().map(option).collect_view()}
            </select>
        </label>
        <When is=has_failed>
            <p class="error" role="alert">
                {move || if is_outdated.get() { t!(page_is_outdated) } else { t!(language_not_loaded) }}
            </p>
        </When>
    }
}

fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    LANGUAGES.lines().filter_map(|line| line.split_once(' '))
}
