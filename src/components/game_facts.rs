//! A game's name and rules, over a line of facts.

use freecell_engine::{Game, Save, Standing};
use leptos::prelude::*;

use crate::platform::time;
use crate::state::AppState;
use crate::wording;

#[component]
pub fn GameFacts(game: Game, facts: Vec<Option<String>>) -> impl IntoView {
    let facts = facts.into_iter().flatten().map(|fact| view! { <span>{fact}</span> });
    view! {
        <div class="facts">
            <p class="title">
                {wording::game_title(&game)} " "
                <small class="hint">{wording::unusual_rules(&game)}</small>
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
    let (shows_moves, shows_clock) =
        (compares || !settings.hide_moves, compares || !settings.hide_clock);
    let facts = vec![
        shows_moves.then(|| wording::count(game.total() as usize, "move")),
        shows_clock.then(|| wording::clock(save.clock_ms)),
        Some(format!("{} of 52 home", position.cards_home())),
        (position.standing() == Standing::Lost).then(|| "dead end".to_owned()),
        Some(wording::ago(time::now().wall_ms.saturating_sub(save.played_at))),
    ];
    view! { <GameFacts game=save.game facts /> }
}
