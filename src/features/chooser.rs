use freecell_coach::Grade;
use freecell_engine::{Deal, DealKind, RunLimit};
use freecell_play::{Command, Settings};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::components::{Button, Choice, Switch};
use crate::platform::{page, time};
use crate::state::AppState;
use crate::wording::count;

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
        view! { <p class="hint">"You are playing " <code>{deal.to_string()}</code></p> }
    });

    view! {
        <form class="form chooser" on:submit=submit on:input=move |_| error.set(None)>
            <div class="form">
                <Choice
                    legend="Kind of deal"
                    options=KINDS
                    value=kind
                    on_change=move |kind| draft.write().deal_kind = kind
                />
                <NameField kind typed error=error.into() />
            </div>
            <div class="form">
                <Choice
                    legend="Difficulty of random deals"
                    options=GRADES
                    value=Signal::derive(move || draft.get().difficulty)
                    on_change=move |grade| draft.write().difficulty = grade
                />
                <div class="field">
                    <Switch
                        label="Winnable deals only"
                        hint="The coach wins each one first."
                        is_on=Signal::derive(move || draft.get().winnable_only)
                        on_change=move |is_on| draft.write().winnable_only = is_on
                    />
                    <p class="error" role="alert" hidden=move || conflict.get().is_none()>
                        {conflict}
                    </p>
                </div>
            </div>
            <RulesFields draft />
            <div class="actions">
                {present_deal}
                <Button
                    label="Daily deal"
                    on_press=move || state.run(Command::OpenDailyDeal { day: time::today() })
                />
                <Button
                    label="Random deal"
                    disabled=Signal::derive(move || conflict.get().is_some())
                    on_press=move || start(None)
                />
                <button class="button primary">"Play"</button>
            </div>
        </form>
    }
}

/// Why no random deal can be as the settings ask.
fn conflict(settings: Settings) -> Option<String> {
    let wish = settings.wish(0);
    let cells = count(wish.lacks_cells()?.into(), "free cell");
    Some(format!("{} deals need {cells} to be won.", wish.grade?.name()))
}

#[component]
fn NameField(
    kind: Signal<DealKind>,
    typed: RwSignal<String>,
    error: Signal<Option<String>>,
) -> impl IntoView {
    let is_shuffle = move || kind.get() == DealKind::Shuffle;
    let range = move || match kind.get() {
        DealKind::Numbered => "1 to 50,000. These are this game’s own deals, not Microsoft’s.",
        DealKind::Microsoft => "1 to 8,589,934,591, with the same cards as in Microsoft FreeCell.",
        DealKind::Shuffle => {
            "Leave this empty for a new shuffle, or paste one’s name to replay it."
        }
    };
    view! {
        <div class="field">
            <label for="deal-name">
                {move || if is_shuffle() { "Shuffle name" } else { "Deal number" }}
            </label>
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
            <p class="error" id="deal-error" role="alert" hidden=move || error.read().is_none()>
                {error}
            </p>
            <p class="hint" id="deal-range">{range}</p>
        </div>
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
        <div class="form rules">
            <div class="field">
                <Choice
                    legend="Run limit"
                    options=RUN_LIMITS
                    value=limit
                    on_change=move |limit| draft.write().run_limit = limit
                />
                <p class="hint">{about_limit}</p>
            </div>
            <Choice
                legend="Free cells"
                options=CELLS
                value=Signal::derive(move || draft.get().cells)
                on_change=move |cells| draft.write().cells = cells
            />
        </div>
    }
}
