use freecell_engine::{Game, Standing};
use leptos::prelude::*;

use crate::play::Play;
use crate::widgets::{button, group, live, nothing, text};
use crate::wording;

/// What a player can do when there is no way on.
pub fn ways_out(play: Play) -> [AnyView; 3] {
    let cannot_undo = Signal::derive(move || !play.with_game(Game::can_undo));
    [
        button("Undo", move || play.undo()).primary().disabled_when(cannot_undo).view(),
        button("Restart", move || play.restart()).view(),
        button("Play again", move || play.new_game()).view(),
    ]
}

#[component]
pub fn Outcome(play: Play) -> impl IntoView {
    live(move || match play.standing.get() {
        Standing::Won => panel(
            "won",
            "You won!",
            vec![
                live(move || summary(play)),
                button("Play again", move || play.new_game()).primary().view(),
            ],
        ),
        Standing::Lost => panel(
            "lost",
            "No moves left",
            vec![
                text("detail", "This is a dead end. Undo to look for another way."),
                group("actions", ways_out(play)),
            ],
        ),
        Standing::Open | Standing::Circling => nothing(),
    })
}

fn summary(play: Play) -> AnyView {
    let (title, total) = play.with_game(|game| (wording::game_title(game), game.total()));
    let moves = wording::count(total as usize, "move");
    let score = if play.settings.hide_clock.get() {
        moves
    } else {
        format!("{moves} in {}", wording::clock(play.clock_ms()))
    };
    group("summary", [text("detail", title), text("score", score)])
}

fn panel(outcome: &'static str, heading: &'static str, body: Vec<AnyView>) -> AnyView {
    view! {
        <section class="outcome" role="alert" data-testid="outcome" data-outcome=outcome>
            <h2>{heading}</h2>
            {body}
        </section>
    }
    .into_any()
}
