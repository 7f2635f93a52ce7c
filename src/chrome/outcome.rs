use freecell_engine::{Aid, Standing};
use leptos::prelude::AnyView;

use crate::dialogs::Dialog;
use crate::play::{Play, State};
use crate::settings::Setting;
use crate::ui::{Tag, button, group, keyed, primary_button, tag};
use crate::wording;

/// What a player can do when there is no way on.
pub fn ways_out(play: Play) -> [Tag; 3] {
    [
        primary_button("Undo", play.action(State::undo))
            .flag("disabled", move || !play.read().game().can_undo()),
        button("Restart", play.action(State::restart)),
        button("Play again", play.action(State::new_game)),
    ]
}

pub fn outcome(play: Play) -> AnyView {
    let standing = move || play.read().standing();
    keyed(standing, move || match standing() {
        Standing::Won => vec![won(play)],
        Standing::Lost => vec![lost(play)],
        Standing::Open | Standing::Circling => Vec::new(),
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
        let clock =
            (!state.settings.is_on(Setting::HideClock)).then(|| wording::clock(state.clock_ms()));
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
