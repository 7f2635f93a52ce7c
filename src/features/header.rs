use freecell_app::{Command, Dialog, Play};
use freecell_engine::Rules;
use leptos::prelude::*;

use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::Icon;

/// The deal, the moves and the clock. Its children follow them.
#[component]
pub fn Header(children: Children) -> impl IntoView {
    let state = AppState::get();
    let choose = move |_| {
        let is_practice = state.read().board().practice().is_some();
        state.run(Command::OpenDialog(if is_practice { Dialog::Puzzles } else { Dialog::Chooser }));
    };
    view! {
        <header class="header">
            <button
                type="button"
                class="deal-button"
                title=t!(choose_deal)
                on:click=choose
            >
                <span>
                    <b>{state.select(text::board_title)}</b>
                    <small>
                        <span>{state.select(about_deal)}</span>
                        <span class="reason">{state.select(about_grade)}</span>
                    </small>
                </span>
                <Icon shape="icon-open" />
            </button>
            <Figure
                label=t!(moves)
                hook="moves"
                value=state.select(moves)
                hidden=state.select(|play| play.settings().hide_moves)
            />
            <Figure
                label=t!(par)
                hook="par"
                value=state.select(|play| {
                    play.coach().and_then(|coach| coach.par()?).map_or("–".to_owned(), |par| par.to_string())
                })
                hidden=state.select(|play| {
                    !play.settings().show_par || play.settings().hide_moves || play.coach().is_none()
                })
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
    let value = RwSignal::new(String::new());
    let timer = time::Timer::new();
    // It is read again when it is due, and when a step has set, started or stopped it.
    let due = Trigger::new();
    let at_last_step = state.watch(|play| {
        let now = time::now();
        let started_at = play.clock_ms(now).map(|ms| now.steady_ms.wrapping_sub(ms));
        let is_running = play.ms_to_next_second(now).is_some();
        (is_running, if is_running { started_at } else { play.clock_ms(now) })
    });
    Effect::new(move || {
        due.track();
        at_last_step.track();
        let play = untrack(|| state.read());
        let now = time::now();
        value.set(text::clock(play.clock_ms(now).unwrap_or(0)));
        if let Some(wait) = play.ms_to_next_second(now) {
            timer.set(wait, move || due.notify());
        }
    });
    let hidden = state.select(|play| text::score::shown_clock(play).is_none());
    view! { <Figure label=t!(time) hook="clock" value hidden /> }
}

/// An undo costs nothing in practice.
fn moves(play: &Play) -> String {
    let (game, is_practice) = (play.game(), play.board().practice().is_some());
    if is_practice { game.moves().len() } else { game.total() as usize }.to_string()
}

fn about_deal(play: &Play) -> String {
    if play.board().practice().is_some() {
        return t!(game_waits).to_owned();
    }
    let (game, rules) = (play.game(), text::unusual_rules(play.game()));
    if !play.board().is_own() {
        return text::facts(&[&text::game_title(game), &rules]);
    }
    let grade = play.grade().map_or("", text::coach::grade);
    let is_daily = game.is_daily(time::today());
    text::facts(&[if is_daily { t!(daily) } else { "" }, grade, &rules])
}

/// Beside unusual rules, a grade's cells could be taken for the game's.
fn about_grade(play: &Play) -> String {
    let grade = play.grade().filter(|_| play.game().start().rules() == Rules::default());
    grade.map_or("", text::coach::about_grade).to_owned()
}
