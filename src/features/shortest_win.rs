//! The line that says how few moves can win a game, and the dialog that it opens.

use freecell_app::App;
use freecell_app::practice::PracticeCommand;
use freecell_engine::Game;
use leptos::prelude::*;

use super::replay::Replay;
use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::lazy_view;

lazy_view! {
    #[chunk(dialogs, sheets = ["review"])]
    pub fn dialog() { view! { <ShortestWin /> } }
}

/// It keeps its place while it is empty, since the proof comes seconds after what lies beneath.
#[component]
pub fn ShortestWinLine() -> impl IntoView {
    let exercises = Exercises::get();
    let moves = AppState::get().select_app(|app| Some(shortest(app)?.moves().len()));
    let link = move |moves: usize| {
        view! {
            <button type="button" on:click=move |_| exercises.run(PracticeCommand::ShowShortestWin)>
                {t!(shortest_win, moves)}
            </button>
        }
    };
    view! { <p class="shortest-win">{move || moves.get().map(link)}</p> }
}

#[component]
fn ShortestWin() -> impl IntoView {
    let game = shortest(&AppState::get().app())?.clone();
    Some(view! { <Replay game>{t!(none_shorter)}</Replay> })
}

fn shortest(app: &App) -> Option<&Game> {
    let reviewed = app.practice()?.reviewed_game(app.play())?;
    reviewed.coach.shortest(reviewed.game)
}
