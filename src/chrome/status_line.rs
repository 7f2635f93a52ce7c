use freecell_engine::{Move, Position, Standing};

use super::coach_tools::coach_tools;
use super::light::light;
use super::outcome::ways_out;
use crate::play::{Errand, Play, Remark, State};
use crate::ui::{Tag, group, keyed, paragraph, tag, when, with_suits};
use crate::wording::count;

const TIP: &str = "Drag a card, or tap it and then where it goes.";
const CIRCLING: &str = "The only moves left go round in a circle.";

pub fn status_line(play: Play) -> Tag {
    let said = move || remark(&play.read());
    let remark = tag("p").attr("role", "status").child(keyed(said, move || {
        let Some((words, hint)) = said() else { return Vec::new() };
        vec![match hint {
            Some(hint) => {
                with_suits(&words).attr("data-testid", "hint").attr("data-move", &hint.to_string())
            }
            None => with_suits(&words),
        }]
    }));
    let errand = move || play.read().errand();
    let waiting = keyed(errand, move || {
        errand().map(|errand| paragraph("waiting", waiting_for(errand))).into_iter().collect()
    });
    let limit = tag("p")
        .attr("data-testid", "limit")
        .flag("hidden", move || {
            said().is_some()
                || errand().is_some()
                || play.read().standing().is_over()
                || play.read().is_watching()
        })
        .live_text(move || limit(play.read().game().position()));
    let is_circling =
        move || play.read().standing() == Standing::Circling && !play.read().is_watching();

    tag("footer")
        .class("status")
        .flag("data-is-won", move || play.read().standing() == Standing::Won)
        .flag("data-holding", move || play.read().is_holding())
        .flag("data-refused", move || matches!(play.read().remark(), Some(Remark::Refusal(_))))
        .child(light(play))
        .child(group("words").child(remark).child(waiting).child(limit))
        .child(coach_tools(play))
        .child(when(is_circling, move || group("ways-out").children(ways_out(play))))
}

/// The words, with the move that they are about if they are a hint.
fn remark(state: &State) -> Option<(String, Option<Move>)> {
    let words = match (state.remark(), state.hint()) {
        (Some(Remark::Note(words) | Remark::Refusal(words)), _) => words,
        (_, Some(hint)) => return Some((hint.words.clone(), Some(hint.chosen))),
        _ if state.errand().is_some() => return None,
        _ if state.standing() == Standing::Circling && !state.is_holding() => CIRCLING,
        (Some(Remark::Tip), _) if !state.standing().is_over() => TIP,
        _ => return None,
    };
    Some((words.to_owned(), None))
}

fn waiting_for(errand: Errand) -> &'static str {
    match errand {
        Errand::Hint => "Looking for a short way to win…",
        Errand::Rewind => "Looking for the move that lost…",
        Errand::Deal(..) => "Looking for such a deal…",
    }
}

fn limit(position: &Position) -> String {
    let onto_card = count(position.run_limit(), "card");
    match position.run_limit_to_empty_column() {
        Some(room) => format!("Move up to {onto_card} at once, or {room} to an empty column"),
        None => format!("Move up to {onto_card} at once"),
    }
}
