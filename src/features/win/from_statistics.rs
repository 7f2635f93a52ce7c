//! What the statistics add to a win: a headline, or on a later day an invitation in its place.

use std::sync::Arc;

use freecell_app::Play;
use freecell_engine::{Aid, Variant};
use freecell_records::{Ledger, Milestone, Progress};
use leptos::prelude::*;

use super::invitation::Invitation;
use crate::features::{calendar, challenge, daily, records};
use crate::platform::time;
use crate::state::AppState;
use crate::text::{score, t};
use crate::ui::{When, lazy_view};

/// For so long a win outlasts midnight, in a page that has stayed open.
const FRESH_MS: u64 = 600_000;

lazy_view! {
    /// Keeps both signals up to date, and shows the invitation while `is_replaced` holds.
    #[chunk(dialogs)]
    pub fn from_statistics(headline: RwSignal<String>, is_replaced: RwSignal<bool>) {
        view! { <FromStatistics headline is_replaced /> }
    }
}

#[component]
fn FromStatistics(headline: RwSignal<String>, is_replaced: RwSignal<bool>) -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_open_game();
    let today = daily::today();
    let changed = state
        .watch(|play| (score::par(play), play.is_perfect(), play.settings(), play.game().total()));
    Effect::new(move || {
        changed.track();
        let ledger = ledger.get().unwrap_or_default();
        headline.set(earned(&untrack(|| state.read()), &ledger).unwrap_or_default());
    });
    let invites = invites(ledger, today);
    Effect::new(move || is_replaced.set(invites.get()));
    view! {
        <When is=is_replaced>
            <Invitation ledger=ledger.get().unwrap_or_default() today=today.get() />
        </When>
    }
}

/// Whether the win is of an earlier day, and today's deal is still to win.
fn invites(ledger: Signal<Option<Arc<Ledger>>>, today: Memo<u32>) -> Memo<bool> {
    let play = AppState::get().read();
    let has_daily =
        play.board().is_own() && play.game().start().rules().variant() == Variant::default();
    let series = play.own().save().series;
    let is_just_won = !play.scene().just_played.is_empty();
    let won_at = Memo::new(move |_| {
        let ledger = ledger.get()?;
        let is_done = Progress::of(&ledger).is_day_won(today.get());
        if is_done || !has_daily {
            return None;
        }
        ledger.records.iter().find(|game| game.id == series)?.last_won_at()
    });
    let wall_ms = time::wall_clock();
    Memo::new(move |_| {
        won_at.get().is_some_and(|at| {
            time::day_of(at) < today.get() && (!is_just_won || wall_ms.get() > at + FRESH_MS)
        })
    })
}

/// The one headline, of those that speak of nothing that the player hides.
fn earned(play: &Play, ledger: &Ledger) -> Option<String> {
    if !play.board().is_own()
        || play.game().aids().any(|aid| matches!(aid, Aid::Solver | Aid::Imported))
    {
        return None;
    }
    let settings = play.settings();
    if play.is_perfect() && !settings.hide_moves {
        return Some(t!(perfect_game).to_owned());
    }
    if let Some((own, theirs)) = challenge::results(play) {
        return Some(challenge::verdict(&own, &theirs));
    }
    if let Some(medal) = calendar::medal_of_win(play) {
        return Some(calendar::medal_name(medal).to_owned());
    }
    Milestone::of(play.own().save(), score::par(play), ledger).into_iter().find_map(|milestone| {
        Some(match milestone {
            Milestone::FirstWin => t!(first_win).to_owned(),
            Milestone::ParBeaten => t!(par_beaten).to_owned(),
            Milestone::ParMatched => t!(par_matched).to_owned(),
            Milestone::BestTime if !settings.hide_clock => t!(best_time).to_owned(),
            Milestone::FewestMoves if !settings.hide_moves => t!(fewest_moves).to_owned(),
            Milestone::Wins(wins) => t!(wins_in_a_row, wins),
            _ => return None,
        })
    })
}
