//! The choice of the next deal, and of its game and rules.

mod game_field;

use freecell_app::{Command, Dialog, Settings};
use freecell_coach::Grade;
use freecell_engine::{Deal, DealKind, RunLimit};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::platform::page;
use crate::state::AppState;
use crate::text::{self, coach, errors, t};
use crate::ui::{Choice, CommandButton, Icon, Switch, When, lazy_view};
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
    let game = state.read().game().clone();
    let name = text::facts(&[
        text::variant(game.start().rules().variant()),
        &text::changed_rules(game.start().rules()),
    ]);
    let (before, after) = text::around_gap(&t!(playing_deal, game = name, deal = text::GAP));
    let deal = game.deal().map_or(t!(custom_board).to_owned(), |deal| deal.to_string());
    // A typed number is dealt whatever the difficulty.
    let objection = Memo::new(move |_| {
        error.get().or(conflict.get().filter(|_| typed.read().trim().is_empty()))
    });
    let opener = |icon, dialog| view! { <CommandButton class="entry" icon label=text::dialog_title(&dialog) command=Command::OpenDialog(dialog.clone()) /> };
    view! {
        <form class="form chooser" on:submit=submit on:input=move |_| error.set(None)>
            <p class="hint">{before} <code>{deal}</code> {after}</p>
            <GameField draft />
            <DifficultyField draft />
            <NameField draft typed is_wrong=Signal::derive(move || error.read().is_some()) />
            <details>
                <summary>{t!(more_choices)} <Icon shape="icon-open" /></summary>
                <div class="form options">
                    <Choice legend=t!(kind_of_deal) options=kinds() value=kind on_change=move |kind| draft.write().deal_kind = kind />
                    <Switch
                        label=t!(winnable_only)
                        hint=t!(winnable_only_hint)
                        is_on=Signal::derive(move || *draft.get().winnable_switch())
                        on_change=move |is_on| *draft.write().winnable_switch() = is_on
                    />
                    <RulesFields draft />
                </div>
            </details>
            <div class="entries">{opener("icon-challenge", Dialog::Race)} {opener("icon-paste", Dialog::Open)}</div>
            <div class="actions">
                <p class="error" id="deal-error" role="alert" hidden=move || objection.read().is_none()>{objection}</p>
                <p class="hint">{move || text::changed_rules(draft.get().rules())}</p>
                <button class="button primary">{t!(play)}</button>
            </div>
        </form>
    }
}

/// The difficulty that random deals will have.
fn difficulty(settings: Settings) -> Option<Grade> {
    settings.criteria(0).grade.or(settings.is_on_easy().then_some(Grade::Easy))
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
    is_wrong: Signal<bool>,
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
            <input
                id="deal-name"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                placeholder=t!(any_number)
                aria-describedby="deal-error deal-range"
                aria-invalid=move || is_wrong.get().to_string()
                autofocus=page::has_fine_pointer()
                inputmode=move || if is_shuffle() { "text" } else { "numeric" }
                bind:value=typed
            />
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
fn DifficultyField(draft: RwSignal<Settings>) -> impl IntoView {
    let grade = Signal::derive(move || difficulty(draft.get()));
    let choose =
        move |difficulty| draft.set(Settings { difficulty, is_beginner: false, ..draft.get() });
    let about = move || grade.get().map_or(t!(most_deals).to_owned(), coach::explained_grade);
    view! {
        <div class="field" hidden=move || !draft.get().has_grades()>
            <Choice legend=t!(difficulty) options=grades() value=grade on_change=choose />
            <p class="hint">{about}</p>
        </div>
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
