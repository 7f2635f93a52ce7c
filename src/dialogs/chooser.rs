use freecell_engine::{Deal, DealKind, Game, Rules, RunLimit};
use leptos::prelude::*;

use crate::platform;
use crate::play::Play;
use crate::widgets::{button, choice, live, text};

const KINDS: &[(&str, DealKind)] = &[
    ("Numbered", DealKind::Numbered),
    ("Microsoft", DealKind::Microsoft),
    ("Fresh shuffle", DealKind::Shuffle),
];
const LIMITS: &[(&str, RunLimit)] = &[("Doubling", RunLimit::Doubling), ("Linear", RunLimit::Linear)];
const CELLS: &[(&str, u8)] = &[("0", 0), ("1", 1), ("2", 2), ("3", 3), ("4", 4)];

fn about_kind(kind: DealKind) -> &'static str {
    match kind {
        DealKind::Numbered => "1 to 50,000. These are this game’s own deals, not Microsoft’s.",
        DealKind::Microsoft => "1 to 8,589,934,591, with the same cards as in Microsoft FreeCell.",
        DealKind::Shuffle => "Leave this empty for a new shuffle, or paste one’s name to replay it.",
    }
}

fn about_limit(limit: RunLimit) -> &'static str {
    match limit {
        RunLimit::Doubling => "Each empty column doubles the run that you can move.",
        RunLimit::Linear => "Each empty column adds one card to the run that you can move.",
    }
}

pub fn view(play: Play) -> AnyView {
    let settings = play.settings;
    let kind = RwSignal::new(settings.deal_kind.get());
    let limit = RwSignal::new(settings.run_limit.get());
    let cells = RwSignal::new(settings.cells.get());
    let typed = RwSignal::new(String::new());
    let error = RwSignal::new(String::new());

    let start = move |deal: Deal| {
        let rules = Rules::new(limit.get(), cells.get()).unwrap_or_default();
        settings.deal_kind.set(deal.kind());
        settings.run_limit.set(rules.run_limit());
        settings.cells.set(rules.cells());
        play.request(Game::from_deal(deal, rules));
    };
    let start_random = move || start(Deal::random(kind.get(), &mut platform::rng()));
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let typed = typed.get();
        match Deal::parse_as(&typed, kind.get()) {
            Ok(deal) => start(deal),
            Err(_) if typed.trim().is_empty() => start_random(),
            Err(cause) => error.set(cause.to_string()),
        }
    };
    let choose_kind = move |chosen| {
        kind.set(chosen);
        error.set(String::new());
    };
    let is_shuffle = move || kind.get() == DealKind::Shuffle;
    let present = play.with_game(Game::deal).map(|deal| {
        view! { <p class="hint">"You are playing " <code>{deal.to_string()}</code></p> }
    });

    view! {
        <form class="form chooser" on:submit=submit>
            <div class="form">
                {choice("Kind of deal", KINDS, move || kind.get(), choose_kind)}
                <div class="field">
                    <label for="deal-name">
                        {move || if is_shuffle() { "Shuffle name" } else { "Deal number" }.to_owned()}
                    </label>
                    <input
                        id="deal-name"
                        autocomplete="off"
                        autocapitalize="off"
                        spellcheck="false"
                        placeholder="Any"
                        autofocus=platform::page::has_fine_pointer()
                        inputmode=move || if is_shuffle() { "text" } else { "numeric" }.to_owned()
                        aria-describedby="deal-error deal-range"
                        aria-invalid=move || (!error.read().is_empty()).to_string()
                        on:input=move |event| {
                            typed.set(event_target_value(&event));
                            error.set(String::new());
                        }
                    />
                    <p id="deal-error" class="error" role="alert">{move || error.get()}</p>
                    <p id="deal-range" class="hint">{move || about_kind(kind.get()).to_owned()}</p>
                </div>
            </div>
            <div class="form">
                <div class="field">
                    {choice("Run limit", LIMITS, move || limit.get(), move |chosen| limit.set(chosen))}
                    {live(move || text("hint", about_limit(limit.get())))}
                </div>
                {choice("Free cells", CELLS, move || cells.get(), move |chosen| cells.set(chosen))}
            </div>
            <div class="actions">
                {present}
                {button("Random deal", start_random).view()}
                <button class="button primary">"Play"</button>
            </div>
        </form>
    }
    .into_any()
}
