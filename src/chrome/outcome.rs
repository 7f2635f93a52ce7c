use freecell_engine::{Aid, Standing};
use leptos::prelude::AnyView;

use crate::dialogs::Dialog;
use crate::play::{Play, State};
use crate::ui::{Tag, button, group, keyed, primary_button, tag};
use crate::wording;

/// What a player can do when there is no way on.
pub fn ways_out(play: Play) -> [Tag; 3] {
    let is_visit = move || play.read().visit().is_some();
    [
        primary_button("Undo", play.action(State::undo))
            .flag("disabled", move || !play.read().game().can_undo())
            .flag("hidden", move || play.read().is_watching()),
        button("Restart", play.action(State::restart)).flag("hidden", is_visit),
        button("Play again", play.action(State::new_game)).flag("hidden", is_visit),
    ]
}

pub fn outcome(play: Play) -> AnyView {
    let shown =
        move || (play.read().standing(), play.read().visit().map(|visit| visit.victory.clone()));
    keyed(shown, move || match shown() {
        (Standing::Won, Some(victory)) => vec![panel("won", &victory).child(score(play))],
        (Standing::Won, None) => vec![won(play)],
        (Standing::Lost, _) => vec![lost(play)],
        (Standing::Open | Standing::Circling, _) => Vec::new(),
    })
}

fn won(play: Play) -> Tag {
    let about = move || {
        let state = play.read();
        wording::facts(&[&wording::game_title(state.game()), wording::aids(state.game())])
    };
    let is_own = !play.read().game().aids().any(|aid| aid == Aid::Solver);
    panel("won", if is_own { "You won!" } else { "Solved" })
        .child(tag("div").child(tag("p").class("detail").live_text(about)).child(score(play)))
        .child(
            group("actions")
                .child(button("Review", play.opener(Dialog::Review)))
                .child(primary_button("Play again", play.action(State::new_game))),
        )
}

fn score(play: Play) -> Tag {
    tag("p").class("score").live_text(move || {
        let state = play.read();
        let moves = wording::count(state.game().total() as usize, "move");
        let par = state.coach().par().flatten().map(|par| format!("par {par}"));
        let clock = state.shows_clock().then(|| wording::clock(state.clock_ms()));
        wording::facts(&[&moves, &par.unwrap_or_default(), &clock.unwrap_or_default()])
    })
}

fn lost(play: Play) -> Tag {
    panel("lost", "No moves left")
        .child(score(play))
        .child(group("actions").children(ways_out(play)))
}

fn panel(outcome: &str, heading: &str) -> Tag {
    tag("div")
        .class("outcome")
        .attr("role", "alert")
        .attr("tabindex", "-1")
        .attr("data-testid", "outcome")
        .attr("data-outcome", outcome)
        .child(tag("h2").text(heading))
}
