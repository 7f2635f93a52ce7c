use freecell_engine::{Position, Standing};

use super::outcome::ways_out;
use crate::play::{Play, Remark, State};
use crate::ui::{Tag, group, keyed, tag, when, with_suits};
use crate::wording::count;

const TIP: &str = "Drag a card, or tap it and then where it goes.";
const CIRCLING: &str = "The only moves left go round in a circle.";

pub fn status_line(play: Play) -> Tag {
    let words = move || remark(&play.read());
    let remark = tag("p")
        .attr("role", "status")
        .child(keyed(words, move || words().iter().map(|words| with_suits(words)).collect()));
    let limit = tag("p")
        .attr("data-testid", "limit")
        .flag("hidden", move || words().is_some() || play.read().standing().is_over())
        .live_text(move || limit(play.read().game().position()));
    let is_circling = move || play.read().standing() == Standing::Circling;

    tag("footer")
        .class("status")
        .flag("data-holding", move || play.read().is_holding())
        .flag("data-refused", move || matches!(play.read().remark(), Some(Remark::Refusal(_))))
        .child(remark)
        .child(limit)
        .child(when(is_circling, move || group("ways-out").children(ways_out(play))))
}

fn remark(state: &State) -> Option<String> {
    let words = match state.remark() {
        Some(Remark::Note(words) | Remark::Refusal(words)) => words,
        _ if state.standing() == Standing::Circling && !state.is_holding() => CIRCLING,
        Some(Remark::Tip) if !state.standing().is_over() => TIP,
        _ => return None,
    };
    Some(words.to_owned())
}

fn limit(position: &Position) -> String {
    let onto_card = count(position.run_limit(), "card");
    match position.run_limit_to_empty_column() {
        Some(room) => format!("Move up to {onto_card} at once, or {room} to an empty column"),
        None => format!("Move up to {onto_card} at once"),
    }
}
