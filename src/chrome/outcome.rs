use freecell_engine::Standing;
use leptos::prelude::AnyView;

use crate::play::{Play, State};
use crate::ui::{Tag, button, group, keyed, paragraph, primary_button, tag};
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
    let title = tag("p").class("detail").live_text(move || wording::game_title(play.read().game()));
    let score = tag("p").class("score").live_text(move || score(&play.read()));
    panel("won", "You won!")
        .child(tag("div").child(title).child(score))
        .child(primary_button("Play again", play.action(State::new_game)))
}

fn score(state: &State) -> String {
    let moves = wording::count(state.game().total() as usize, "move");
    if state.settings.hide_clock.get() {
        moves
    } else {
        format!("{moves} in {}", wording::clock(state.clock_ms()))
    }
}

fn lost(play: Play) -> Tag {
    panel("lost", "No moves left")
        .child(paragraph("detail", "This is a dead end. Undo to look for another way."))
        .child(group("actions").children(ways_out(play)))
}

fn panel(outcome: &str, heading: &str) -> Tag {
    tag("section")
        .class("outcome")
        .attr("role", "alert")
        .attr("data-testid", "outcome")
        .attr("data-outcome", outcome)
        .child(tag("h2").text(heading))
}
