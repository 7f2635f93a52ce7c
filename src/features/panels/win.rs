//! The panel inside the ring of a won game's cards.

use std::sync::Arc;

use freecell_coach::is_daily;
use freecell_engine::{Aid, Challenge, Standing, Variant};
use freecell_play::{Command, Dialog, Play};
use freecell_records::{Ledger, Milestone, Progress};
use leptos::prelude::*;

use super::score;
use crate::components::CommandButton;
use crate::features::challenge::{self, Results};
use crate::features::daily::{self, Invitation};
use crate::features::records;
use crate::features::words::{self, coach};
use crate::platform::time;
use crate::state::AppState;
use crate::wording::{self, t};

/// For so long a win outlasts midnight, in a page that has stayed open.
const FRESH_MS: u64 = 600_000;

#[component]
pub fn Win() -> impl IntoView {
    let state = AppState::get();
    let won = state.select(|play| {
        (play.standing() == Standing::Won).then(|| (play.own().save().id, play.board().is_own()))
    });
    move || won.get().map(|_| untrack(|| view! { <WinOrInvitation /> }))
}

#[component]
fn WinOrInvitation() -> impl IntoView {
    let (state, ledger, wall_ms) = (AppState::get(), records::of_open_game(), time::wall_clock());
    let today = Memo::new(move |_| time::day_of(wall_ms.get()));
    let (is_own, series) =
        untrack(|| (state.read().board().is_own(), state.read().own().save().series));
    let has_daily = records::open_variant().get_untracked() == Variant::default();
    let is_just_won = untrack(|| !state.read().scene().just_played.is_empty());
    // When it was won, unless today's deal is won too.
    let invites_after = Memo::new(move |_| {
        let ledger = ledger.get()?;
        let is_done = Progress::of(&ledger).day(today.get()).is_some_and(|game| game.win.is_some());
        ledger
            .records
            .iter()
            .find(|game| game.id == series)?
            .last_won_at()
            .filter(|_| is_own && has_daily && !is_done)
    });
    let invites = Memo::new(move |_| {
        invites_after.get().is_some_and(|at| {
            time::day_of(at) < today.get() && (!is_just_won || wall_ms.get() > at + FRESH_MS)
        })
    });
    let is_ready = Memo::new(move |_| is_just_won || !is_own || ledger.read().is_some());
    move || match (is_ready.get(), invites.get()) {
        (false, _) => ().into_any(),
        (true, true) => {
            view! { <Invitation ledger=ledger.get().unwrap_or_default() today=today.get() /> }
                .into_any()
        }
        (true, false) => untrack(|| view! { <Panel ledger today /> }.into_any()),
    }
}

#[component]
fn Panel(ledger: Signal<Option<Arc<Ledger>>>, today: Memo<u32>) -> impl IntoView {
    let state = AppState::get();
    let facts = state.select(|play| (score::par(play), play.settings(), play.game().total()));
    let earned = Memo::new(move |_| {
        facts.track();
        earned(&untrack(|| state.read()), &ledger.get().unwrap_or_default(), today.get())
    });
    let heading = state.select(heading);
    let results = state.select(results);
    let figures = move || match results.get() {
        Some((own, theirs)) => view! { <Results own theirs /> }.into_any(),
        None => view! { <Figures /> }.into_any(),
    };
    let is_own = state.select(|play| play.board().is_own());
    view! {
        <div class="outcome in-ring" role="alert" tabindex="-1" data-testid="outcome" data-outcome="won">
            <div class="summary">
                <p class="kicker" hidden=move || earned.read().is_none()>{heading}</p>
                <h2>{move || earned.get().unwrap_or_else(|| heading.get())}</h2>
                {figures}
            </div>
            <Show when=move || is_own.get()>
                <Actions today />
            </Show>
        </div>
    }
}

#[component]
fn Figures() -> impl IntoView {
    let state = AppState::get();
    let about = |play: &Play| {
        let about = wording::facts(&[
            &wording::game_title(play.game()),
            &wording::unusual_rules(play.game()),
            words::aids(play.game()),
        ]);
        if play.board().is_own() { about } else { String::new() }
    };
    view! {
        <p class="score">{state.select(score::line)}</p>
        <div class="detail">
            <p>{state.select(score::undos)}</p>
            <p>{state.select(about)}</p>
            <p>{state.select(grade)}</p>
            <p hidden=state.select(|play| !score::is_uncounted(play))>{t!(win_not_counted)}</p>
        </div>
    }
}

#[component]
fn Actions(today: Memo<u32>) -> impl IntoView {
    let state = AppState::get();
    let is_reply = state.select(|play| challenge::of(play).is_some());
    let start = state.select(|play| play.counts().then(|| play.game().restarted()));
    let was_daily = move || {
        !is_reply.get()
            && daily::recent_days(today.get())
                .any(|day| start.read().as_ref().is_some_and(|game| is_daily(game, day)))
    };
    let opener =
        |label, dialog| view! { <CommandButton label command=Command::OpenDialog(dialog) /> };
    view! {
        <div class="actions">
            <CommandButton class="button primary" label=t!(next_deal) command=Command::NextDeal />
            <CommandButton label=t!(retry) command=Command::Restart />
            {move || opener(if is_reply.get() { t!(reply) } else { t!(challenge) }, Dialog::Challenge)}
            {opener(t!(review), Dialog::Review)}
            {move || is_reply.get().then(|| opener(t!(watch_replay), Dialog::Replay))}
            {move || was_daily().then(|| opener(t!(share), Dialog::Daily))}
        </div>
    }
}

fn heading(play: &Play) -> String {
    String::from(match play.board().at_table().map(|board| &board.player) {
        Some(Some(player)) => return t!(player_is_home, player = wording::player(player)),
        _ if !play.board().is_own() => t!(race_home),
        _ if play.game().aids().any(|aid| aid == Aid::Solver) => t!(solved_by_solver),
        // The moves may all be someone else's.
        _ if play.game().aids().any(|aid| aid == Aid::Imported) => t!(imported_home),
        _ => t!(you_won),
    })
}

/// The player's result, and that of the challenge which it answers.
fn results(play: &Play) -> Option<(Challenge, Challenge)> {
    let theirs = Challenge::clone(&*challenge::of(play)?);
    Some((Challenge::new("", play.game(), play.own().save().clock_ms).ok()?, theirs))
}

/// The one headline, of those that speak of nothing that the player hides.
fn earned(play: &Play, ledger: &Ledger, today: u32) -> Option<String> {
    if !play.board().is_own()
        || play.game().aids().any(|aid| matches!(aid, Aid::Solver | Aid::Imported))
    {
        return None;
    }
    if let Some((own, theirs)) = results(play) {
        return Some(challenge::verdict(&own, &theirs));
    }
    let settings = play.settings();
    Milestone::of(play.own().save(), score::par(play), ledger, today).into_iter().find_map(
        |milestone| {
            Some(match milestone {
                Milestone::FirstWin => t!(first_win).to_owned(),
                Milestone::ParBeaten => t!(par_beaten).to_owned(),
                Milestone::ParMatched => t!(par_matched).to_owned(),
                Milestone::BestTime if !settings.hide_clock => t!(best_time).to_owned(),
                Milestone::FewestMoves if !settings.hide_moves => t!(fewest_moves).to_owned(),
                Milestone::Days(days) => t!(days_in_a_row, days),
                Milestone::Wins(wins) => t!(wins_in_a_row, wins),
                _ => return None,
            })
        },
    )
}

/// No win could use more than all four cells, so that earns no remark.
fn grade(play: &Play) -> String {
    let Some(grade) = play.grade() else { return String::new() };
    let is_frugal =
        grade.cells().is_some_and(|cells| cells < 4 && play.game().cells_used() <= cells);
    let explained = coach::grade(grade);
    if is_frugal { t!(grade_and_no_more, grade = explained) } else { explained }
}
