use freecell_coach::Grade;
use freecell_engine::{Deal, DealKind, RunLimit};
use freecell_play::{Command, Settings};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::daily::TodayButton;
use super::games::GameField;
use crate::components::{Choice, Icon, Switch};
use crate::platform::page;
use crate::state::AppState;
use crate::wording::{self, coach, count};

const KINDS: &[(DealKind, &str)] = &[
    (DealKind::Numbered, "Numbered"),
    (DealKind::Microsoft, "Microsoft"),
    (DealKind::Shuffle, "Fresh shuffle"),
];
const GRADES: &[(Option<Grade>, &str)] = &[
    (None, "Any"),
    (Some(Grade::Easy), "Easy"),
    (Some(Grade::Medium), "Medium"),
    (Some(Grade::Hard), "Hard"),
    (Some(Grade::Expert), "Expert"),
];
const RUN_LIMITS: &[(RunLimit, &str)] =
    &[(RunLimit::Doubling, "Doubling"), (RunLimit::Linear, "Linear")];
const CELLS: &[(u8, &str)] = &[(0, "0"), (1, "1"), (2, "2"), (3, "3"), (4, "4")];

#[component]
pub fn Chooser() -> impl IntoView {
    let state = AppState::get();
    let draft = RwSignal::new(state.read().settings());
    let (typed, error) = (RwSignal::new(String::new()), RwSignal::new(None));
    let kind = Signal::derive(move || draft.get().deal_kind);
    let conflict = Memo::new(move |_| conflict(draft.get()));

    let start = move |named| state.run(Command::DealAsChosen(draft.get(), named));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match Deal::parse_as(&typed.get(), kind.get()) {
            Ok(deal) => start(Some(deal)),
            Err(cause) if !typed.get().trim().is_empty() => error.set(Some(cause.to_string())),
            Err(_) if conflict.get().is_none() => start(None),
            Err(_) => {}
        }
    };
    let present_deal = state.read().game().deal().map(|deal| {
        let grade = state.read().grade().map(|grade| format!(". {}.", coach::grade(grade)));
        view! { <p class="hint">"You are playing " <code>{deal.to_string()}</code> {grade}</p> }
    });

    view! {
        <form class="form chooser" on:submit=submit on:input=move |_| error.set(None)>
            <div class="form starts">
                <TodayButton class="entry" />
                <button type="button" class="entry" disabled=move || conflict.get().is_some() on:click=move |_| start(None)>
                    <Icon shape="icon-random" />
                    <span>"Random deal " <small>{move || summary(draft.get())}</small></span>
                </button>
                <p class="error" role="alert" hidden=move || conflict.get().is_none()>{conflict}</p>
            </div>
            <NameField draft typed error=error.into() />
            <GameField draft />
            <details>
                <summary>"Difficulty and rules"</summary>
                <div class="form options">
                    <Choice
                        legend="Kind of deal"
                        options=KINDS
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
    settings.wish(0).grade.or(settings.is_on_easy().then_some(Grade::Easy))
}

fn summary(mut settings: Settings) -> String {
    let kind =
        KINDS.iter().find(|(kind, _)| *kind == settings.deal_kind).map_or("", |(_, name)| name);
    let winnable = if *settings.winnable_switch() { "winnable" } else { "" };
    let any = if settings.has_grades() { "any difficulty" } else { "" };
    let grade = difficulty(settings).map_or(any, Grade::name);
    wording::facts(&[kind, grade, winnable, &wording::rules(settings.rules())])
}

/// Why no random deal can be as the settings ask.
fn conflict(settings: Settings) -> Option<String> {
    let wish = settings.wish(0);
    let cells = count(wish.lacks_cells()?.into(), "free cell");
    Some(format!("{} deals need {cells} to be won.", wish.grade?.name()))
}

#[component]
fn NameField(
    draft: RwSignal<Settings>,
    typed: RwSignal<String>,
    error: Signal<Option<String>>,
) -> impl IntoView {
    let is_shuffle = move || draft.get().deal_kind == DealKind::Shuffle;
    let about = move || match draft.get().deal_kind {
        DealKind::Numbered => (
            "1 to 50,000: this game’s own deals, not Microsoft’s. ",
            "Use Microsoft’s",
            DealKind::Microsoft,
        ),
        DealKind::Microsoft => (
            "1 to 8,589,934,591, as in Microsoft FreeCell. ",
            "Use this game’s own",
            DealKind::Numbered,
        ),
        DealKind::Shuffle => {
            ("Paste a shuffle’s name to replay it. ", "Use numbers", DealKind::Numbered)
        }
    };
    view! {
        <div class="field">
            <label for="deal-name">
                {move || if is_shuffle() { "Shuffle name" } else { "Deal number" }}
            </label>
            <div class="field with-button">
                <input
                    id="deal-name"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder="Any"
                    aria-describedby="deal-error deal-range"
                    aria-invalid=move || error.read().is_some().to_string()
                    autofocus=page::has_fine_pointer()
                    inputmode=move || if is_shuffle() { "text" } else { "numeric" }
                    bind:value=typed
                />
                <button class="button primary">"Play"</button>
            </div>
            <p class="error" id="deal-error" role="alert" hidden=move || error.read().is_none()>
                {error}
            </p>
            <div>
                <p class="hint">
                    <span id="deal-range">{move || about().0}</span>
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
    let about = move || {
        grade
            .get()
            .map_or("Most deals are Easy or Medium.".to_owned(), |grade| coach::grade(grade) + ".")
    };
    view! {
        <div class="field" hidden=move || !draft.get().has_grades()>
            <Choice legend="Difficulty of random deals" options=GRADES value=grade on_change=choose />
            <p class="hint">{about}</p>
        </div>
        <Switch
            label="Winnable deals only"
            hint="The coach wins each one first."
            is_on=Signal::derive(move || *draft.get().winnable_switch())
            on_change=move |is_on| *draft.write().winnable_switch() = is_on
        />
    }
}

#[component]
fn RulesFields(draft: RwSignal<Settings>) -> impl IntoView {
    let limit = Signal::derive(move || draft.get().run_limit);
    let about_limit = move || match limit.get() {
        RunLimit::Doubling => "Each empty column doubles the run that you can move.",
        RunLimit::Linear => "Each empty column adds one card to the run that you can move.",
    };
    view! {
            <div class="field" hidden=move || draft.get().variant.needs_king()>
                <Choice
                    legend="Run limit"
                    options=RUN_LIMITS
                    value=limit
                    on_change=move |limit| draft.write().run_limit = limit
                />
                <p class="hint">{about_limit}</p>
            </div>
            <Show when=move || draft.get().variant.dealt_cells() == 0>
                <Choice
                    legend="Free cells"
                    options=CELLS
                    value=Signal::derive(move || draft.get().cells)
                    on_change=move |cells| draft.write().cells = cells
                />
            </Show>
    }
}
