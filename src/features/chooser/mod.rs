//! The choice of the next deal, and of its game and rules.

mod game_field;

use freecell_app::{Command, Settings};
use freecell_coach::Grade;
use freecell_engine::{Deal, DealKind, RunLimit};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::features::daily::TodayButton;
use crate::platform::page;
use crate::state::AppState;
use crate::text::{self, coach, errors, t};
use crate::ui::{Choice, Icon, Switch, When, lazy_view};
use game_field::GameField;

lazy_view! {
    #[chunk(dialogs, sheets = ["chooser"])]
    pub fn dialog() { view! { <Chooser /> } }
}

fn kinds() -> Vec<(DealKind, &'static str)> {
    vec![
        (DealKind::Numbered, t!(kind_numbered)),
        (DealKind::Microsoft, t!(kind_microsoft)),
        (DealKind::Shuffle, t!(kind_shuffle)),
    ]
}

fn grades() -> Vec<(Option<Grade>, &'static str)> {
    vec![
        (None, t!(any_grade)),
        (Some(Grade::Easy), t!(grade_easy)),
        (Some(Grade::Medium), t!(grade_medium)),
        (Some(Grade::Hard), t!(grade_hard)),
        (Some(Grade::Expert), t!(grade_expert)),
    ]
}

fn run_limits() -> Vec<(RunLimit, &'static str)> {
    vec![(RunLimit::Doubling, t!(doubling)), (RunLimit::Linear, t!(linear))]
}

fn cells() -> Vec<(u8, &'static str)> {
    vec![(0, "0"), (1, "1"), (2, "2"), (3, "3"), (4, "4")]
}

#[component]
fn Chooser() -> impl IntoView {
    let state = AppState::get();
    let draft = RwSignal::new(state.read().settings());
    let typed = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    let kind = Signal::derive(move || draft.get().deal_kind);
    let conflict = Memo::new(move |_| conflict(draft.get()));

    let start = move |named| state.run(Command::DealAsChosen(draft.get(), named));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match Deal::parse_as(&typed.get(), kind.get()) {
            Ok(deal) => start(Some(deal)),
            Err(cause) if !typed.get().trim().is_empty() => error.set(Some(errors::deal(&cause))),
            Err(_) if conflict.get().is_none() => start(None),
            Err(_) => {}
        }
    };
    let present_deal = state.read().game().deal().map(|deal| {
        let (before, after) = text::around_gap(&match state.read().grade() {
            Some(grade) => {
                t!(playing_graded_deal, deal = text::GAP, grade = coach::explained_grade(grade))
            }
            None => t!(playing_deal, deal = text::GAP),
        });
        view! { <p class="hint">{before} <code>{deal.to_string()}</code> {after}</p> }
    });

    view! {
        <form class="form chooser" on:submit=submit on:input=move |_| error.set(None)>
            <div class="form starts">
                <TodayButton class="entry" />
                <button type="button" class="entry" disabled=move || conflict.get().is_some() on:click=move |_| start(None)>
                    <Icon shape="icon-random" />
                    <span>{t!(random_deal)} " " <small>{move || summary(draft.get())}</small></span>
                </button>
                <p class="error" role="alert" hidden=move || conflict.get().is_none()>{conflict}</p>
            </div>
            <NameField draft typed error=error.into() />
            <GameField draft />
            <details>
                <summary>{t!(difficulty_and_rules)}</summary>
                <div class="form options">
                    <Choice
                        legend=t!(kind_of_deal)
                        options=kinds()
                        value=kind
                        on_change=move |kind| draft.write().deal_kind = kind
                    />
                    <DifficultyFields draft />
                    <RulesFields draft />
                </div>
            </details>
            {present_deal}
        </form>
    }
}

/// The difficulty that random deals will have.
fn difficulty(settings: Settings) -> Option<Grade> {
    settings.criteria(0).grade.or(settings.is_on_easy().then_some(Grade::Easy))
}

fn summary(mut settings: Settings) -> String {
    let kind = kinds()
        .into_iter()
        .find(|(kind, _)| *kind == settings.deal_kind)
        .map_or("", |(_, name)| name);
    let winnable = if *settings.winnable_switch() { t!(summary_winnable) } else { "" };
    let any = if settings.has_grades() { t!(summary_any_grade) } else { "" };
    let grade = difficulty(settings).map_or(any, text::coach::grade);
    text::facts(&[kind, grade, winnable, &text::rules(settings.rules())])
}

/// Why no random deal can be as the settings ask.
fn conflict(settings: Settings) -> Option<String> {
    let criteria = settings.criteria(0);
    Some(t!(
        grade_needs_cells,
        cells = criteria.lacks_cells()?,
        grade = text::coach::grade(criteria.grade?)
    ))
}

#[component]
fn NameField(
    draft: RwSignal<Settings>,
    typed: RwSignal<String>,
    error: Signal<Option<String>>,
) -> impl IntoView {
    let is_shuffle = move || draft.get().deal_kind == DealKind::Shuffle;
    let about = move || match draft.get().deal_kind {
        DealKind::Numbered => (t!(range_numbered), t!(use_microsoft), DealKind::Microsoft),
        DealKind::Microsoft => (t!(range_microsoft), t!(use_own), DealKind::Numbered),
        DealKind::Shuffle => (t!(range_shuffle), t!(use_numbers), DealKind::Numbered),
    };
    view! {
        <div class="field">
            <label for="deal-name">
                {move || if is_shuffle() { t!(shuffle_name) } else { t!(deal_number) }}
            </label>
            <div class="field with-button">
                <input
                    id="deal-name"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder=t!(any_number)
                    aria-describedby="deal-error deal-range"
                    aria-invalid=move || error.read().is_some().to_string()
                    autofocus=page::has_fine_pointer()
                    inputmode=move || if is_shuffle() { "text" } else { "numeric" }
                    bind:value=typed
                />
                <button class="button primary">{t!(play)}</button>
            </div>
            <p class="error" id="deal-error" role="alert" hidden=move || error.read().is_none()>
                {error}
            </p>
            <div>
                <p class="hint">
                    <span id="deal-range">{move || about().0}</span> " "
                    <button type="button" class="link" on:click=move |_| {
                        let other = about().2;
                        draft.write().deal_kind = other;
                    }>
                        {move || about().1}
                    </button>
                </p>
            </div>
        </div>
    }
}

#[component]
fn DifficultyFields(draft: RwSignal<Settings>) -> impl IntoView {
    let grade = Signal::derive(move || difficulty(draft.get()));
    let choose =
        move |difficulty| draft.set(Settings { difficulty, is_beginner: false, ..draft.get() });
    let about = move || grade.get().map_or(t!(most_deals).to_owned(), coach::explained_grade);
    view! {
        <div class="field" hidden=move || !draft.get().has_grades()>
            <Choice legend=t!(difficulty_of_random) options=grades() value=grade on_change=choose />
            <p class="hint">{about}</p>
        </div>
        <Switch
            label=t!(winnable_only)
            hint=t!(winnable_only_hint)
            is_on=Signal::derive(move || *draft.get().winnable_switch())
            on_change=move |is_on| *draft.write().winnable_switch() = is_on
        />
    }
}

#[component]
fn RulesFields(draft: RwSignal<Settings>) -> impl IntoView {
    let limit = Signal::derive(move || draft.get().run_limit);
    let about_limit = move || match limit.get() {
        RunLimit::Doubling => t!(about_doubling),
        RunLimit::Linear => t!(about_linear),
    };
    view! {
            <div class="field" hidden=move || draft.get().variant.needs_king()>
                <Choice
                    legend=t!(run_limit)
                    options=run_limits()
                    value=limit
                    on_change=move |limit| draft.write().run_limit = limit
                />
                <p class="hint">{about_limit}</p>
            </div>
            <When is=move || draft.get().variant.dealt_cells() == 0>
                <Choice
                    legend=t!(free_cells)
                    options=cells()
                    value=Signal::derive(move || draft.get().cells)
                    on_change=move |cells| draft.write().cells = cells
                />
            </When>
    }
}
