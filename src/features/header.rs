use freecell_app::{Board, Command, Dialog, Play};
use leptos::prelude::*;

use crate::platform::intl::{self, DateFormat};
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::Icon;

/// The deal, the moves and the clock. Its children follow them.
#[component]
pub fn Header(children: Children) -> impl IntoView {
    let state = AppState::get();
    let day = state.select(|play| text::daily_day(play.game()).filter(|_| play.board().is_own()));
    let facts = state.select(facts_of_deal);
    // Writing a date is too slow for every step.
    let about_deal = Signal::derive(move || {
        let date = day.get().map(|day| intl::date(day, DateFormat::DayAndShortMonth));
        text::facts(&[&date.unwrap_or_default(), &facts.get()])
    });
    let choose = move |_| {
        let is_practice = state.read().board().practice().is_some();
        state.run(Command::OpenDialog(if is_practice { Dialog::Learn } else { Dialog::Chooser }));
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
                    <small>{about_deal}</small>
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
    let width =
        Signal::derive(move || format!("calc({}ch / 2)", width_in_half_digits(&value.read())));
    view! {
        <p class="figure" hidden=hidden>
            <small>{label}</small>
            <b data-testid=hook style:min-width=width>{value}</b>
        </p>
    }
}

/// A whole number, since printing a fraction would add 8 KB to the first download.
fn width_in_half_digits(figure: &str) -> u32 {
    figure.chars().map(|sign| if sign == ':' { 1 } else { 2 }).sum()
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

/// "FreeCell · Easy".
fn facts_of_deal(play: &Play) -> String {
    let game = play.game();
    let (name, rules) =
        (text::variant(game.start().rules().variant()), text::changed_rules(game.start().rules()));
    match play.board() {
        // Its date takes the room, and only FreeCell has daily deals.
        Board::Own if text::daily_day(game).is_some() => {
            play.grade().map_or("", text::coach::grade).to_owned()
        }
        Board::Own => text::facts(&[name, play.grade().map_or("", text::coach::grade), &rules]),
        Board::Practice(_) => name.to_owned(),
        Board::Race(_) | Board::Watched(_) => {
            text::facts(&[&text::game_title(game), &text::unusual_rules(game)])
        }
    }
}
