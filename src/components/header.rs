use freecell_coach::{Grade, daily_deal};
use freecell_play::{Command, Dialog, Play};
use leptos::prelude::*;

use super::Icon;
use crate::platform::time;
use crate::state::AppState;
use crate::wording;

/// The deal, the moves and the clock. Its children follow them.
#[component]
pub fn Header(children: Children) -> impl IntoView {
    let state = AppState::get();
    view! {
        <header class="header">
            <button
                type="button"
                class="deal-button"
                title="Choose a deal"
                on:click=move |_| state.run(Command::OpenDialog(Dialog::Chooser))
            >
                <span>
                    <b>{state.select(wording::board_title)}</b>
                    <small>{state.select(about_deal)}</small>
                </span>
                <Icon shape="icon-open" />
            </button>
            <Figure
                label="Moves"
                hook="moves"
                value=state.select(|play| play.game().total().to_string())
            />
            <Clock />
            {children()}
        </header>
    }
}

#[component]
fn Figure(
    label: &'static str,
    hook: &'static str,
    #[prop(into)] value: Signal<String>,
    #[prop(optional)] hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <p class="figure" hidden=hidden>
            <small>{label}</small>
            <b data-testid=hook>{value}</b>
        </p>
    }
}

#[component]
fn Clock() -> impl IntoView {
    let state = AppState::get();
    let (tick, timer) = (Trigger::new(), time::Timer::new());
    let value = Memo::new(move |_| {
        tick.track();
        wording::clock(state.read().clock_ms(time::now()).unwrap_or(0))
    });
    let is_running = state.select(|play| play.ms_to_next_second(time::now()).is_some());
    Effect::new(move || {
        // A step may have set the clock, too.
        tick.track();
        value.track();
        is_running.track();
        if let Some(wait) = untrack(|| state.read().ms_to_next_second(time::now())) {
            timer.set(wait, move || tick.notify());
        }
    });
    let hidden = state.select(|play| shown_clock(play).is_none());
    view! { <Figure label="Time" hook="clock" value hidden /> }
}

pub fn shown_clock(play: &Play) -> Option<u64> {
    play.clock_ms(time::now()).filter(|_| !play.settings().hide_clock)
}

/// A player who has not asked whether the game can be won is not told by its grade.
fn about_deal(play: &Play) -> String {
    let (game, rules) = (play.game(), wording::unusual_rules(play.game()));
    let Some(coach) = play.coach() else {
        return wording::facts(&[&wording::game_title(game), &rules]);
    };
    let is_told = |grade: &Grade| *grade != Grade::Unwinnable || play.is_known_lost();
    let grade = coach.grade().filter(is_told).map_or("", Grade::name);
    let is_daily = game.deal() == Some(daily_deal(time::today()));
    wording::facts(&[if is_daily { "Daily" } else { "" }, grade, &rules])
}
