//! The small print of a win, and the buttons that open dialogs about it.

use freecell_app::{Command, Dialog, Play};
use leptos::prelude::*;

use crate::features::{challenge, daily};
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, coach, score, t};
use crate::ui::{CommandButton, When, lazy_view};

lazy_view! {
    #[chunk(dialogs)]
    pub fn details() { view! { <Details /> } }

    #[chunk(dialogs)]
    pub fn more_actions() { view! { <MoreActions /> } }
}

#[component]
fn Details() -> impl IntoView {
    let state = AppState::get();
    view! {
        <div class="detail">
            <p>{state.select(score::undos)}</p>
            <p>{state.select(about_game)}</p>
            <p>{state.select(grade)}</p>
            <p hidden=state.select(|play| !score::is_uncounted(play))>{t!(win_not_counted)}</p>
        </div>
    }
}

#[component]
fn MoreActions() -> impl IntoView {
    let state = AppState::get();
    let is_reply = state.select(|play| challenge::of(play).is_some());
    let opener =
        |label, dialog| view! { <CommandButton label command=Command::OpenDialog(dialog) /> };
    view! {
        {move || opener(if is_reply.get() { t!(reply) } else { t!(challenge) }, Dialog::Challenge)}
        {opener(t!(review), Dialog::Review)}
        <When is=is_reply>{opener(t!(watch_replay), Dialog::Replay)}</When>
        <When is=state.select(has_daily_result)>{opener(t!(share), Dialog::Daily)}</When>
    }
}

fn about_game(play: &Play) -> String {
    if !play.board().is_own() {
        return String::new();
    }
    let game = play.game();
    text::facts(&[&text::game_title(game), &text::unusual_rules(game), text::aids(game)])
}

/// No win could use more than all four cells, so that earns no remark.
fn grade(play: &Play) -> String {
    let Some(grade) = play.grade() else { return String::new() };
    let is_frugal =
        grade.cells().is_some_and(|cells| cells < 4 && play.game().cells_used() <= cells);
    let explained = coach::explained_grade(grade);
    if is_frugal { t!(grade_and_no_more, grade = explained) } else { explained }
}

fn has_daily_result(play: &Play) -> bool {
    play.counts()
        && challenge::of(play).is_none()
        && daily::recent_days(time::today()).any(|day| play.game().is_daily(day))
}
