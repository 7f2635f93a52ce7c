//! The small print of a win, and its lesser buttons.

use freecell_app::{Command, Dialog, Play};
use leptos::prelude::*;

use super::step_up::RetryOrStepUp;
use crate::features::shortest_win::ShortestWinLine;
use crate::features::{calendar, challenge};
use crate::state::AppState;
use crate::text::{self, coach, score, t};
use crate::ui::{CommandButton, Lazy, When, lazy_view, view_of};

lazy_view! {
    #[chunk(dialogs, sheets = ["calendar"])]
    pub fn details() { view! { <Details /> <Shortest /> } }

    #[chunk(dialogs)]
    pub fn lesser_buttons() { view_of(Occasion::of, buttons) }
}

#[derive(PartialEq)]
enum Occasion {
    Challenge,
    Daily(u32),
    Other,
}

impl Occasion {
    fn of(play: &Play) -> Occasion {
        match text::daily_day(play.game()) {
            _ if challenge::of(play).is_some() => Occasion::Challenge,
            Some(day) if play.counts() => Occasion::Daily(day),
            _ => Occasion::Other,
        }
    }
}

#[component]
fn Details() -> impl IntoView {
    view_of(Occasion::of, |occasion| {
        let small_print = view! { <p class="detail">{AppState::get().select(small_print)}</p> };
        match occasion {
            Occasion::Challenge => view! { <Lazy view=challenge::comparison() /> }.into_any(),
            Occasion::Daily(day) => view! { <calendar::Week day /> {small_print} }.into_any(),
            Occasion::Other => small_print.into_any(),
        }
    })
}

#[component]
fn Shortest() -> impl IntoView {
    let counts_moves = AppState::get().select(|play| !play.settings().hide_moves);
    view! { <When is=counts_moves><ShortestWinLine /></When> }
}

fn buttons(occasion: Occasion) -> AnyView {
    let opener = |label, dialog| {
        view! { <CommandButton label command=Command::OpenDialog(dialog) /> }.into_any()
    };
    let challenge = || opener(t!(challenge), Dialog::Challenge);
    let (first, second) = match occasion {
        Occasion::Challenge => {
            (opener(t!(reply), Dialog::Challenge), opener(t!(watch_replay), Dialog::Replay))
        }
        Occasion::Daily(_) => (view! { <calendar::ShareResult /> }.into_any(), challenge()),
        Occasion::Other => (view! { <RetryOrStepUp /> }.into_any(), challenge()),
    };
    vec![first, second, opener(t!(review), Dialog::Review)].into_any()
}

/// "Easy · Without help · Par, the coach's score: 77".
fn small_print(play: &Play) -> String {
    let help = if play.counts() { text::aids(play.game()) } else { t!(not_counted) };
    let par = score::par(play).map(|par| t!(par_explained, par)).unwrap_or_default();
    text::facts(&[play.grade().map_or("", coach::grade), help, &par])
}
