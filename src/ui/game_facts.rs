//! A game's name and rules, over a line of facts.

use freecell_engine::{Game, Save, Standing};
use leptos::prelude::*;

use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};

#[component]
pub fn GameFacts(game: Game, facts: Vec<Option<String>>) -> impl IntoView {
    let date =
        text::daily_day(&game).map(|day| t!(daily_of, date = text::day(day))).unwrap_or_default();
    let facts = facts.into_iter().flatten().map(|fact| view! { <span>{fact}</span> }.into_any());
    view! {
        <div class="facts">
            <p class="title">
                {text::game_title(&game)} " " <small class="hint">{text::facts(&[&date, &text::unusual_rules(&game)])}</small>
            </p>
            <p class="hint progress">{facts.collect_view()}</p>
        </div>
    }
}

/// `compares` shows the moves and time even to those who hide them, since they tell two copies apart.
#[component]
pub fn SaveFacts(save: Save, #[prop(optional)] compares: bool) -> impl IntoView {
    let (game, position) = (&save.game, save.game.position());
    let settings = untrack(|| AppState::get().read().settings());
    let shows_moves = compares || !settings.hide_moves;
    let shows_clock = compares || !settings.hide_clock;
    let facts = vec![
        shows_moves.then(|| t!(move_count, moves = game.total())),
        shows_clock.then(|| text::clock(save.clock_ms)),
        Some(t!(cards_home_of_all, cards = position.cards_home())),
        (position.standing() == Standing::Lost).then(|| t!(dead_end).to_owned()),
        Some(text::ago(time::now().wall_ms.saturating_sub(save.played_at))),
    ];
    view! { <GameFacts game=save.game facts /> }
}
