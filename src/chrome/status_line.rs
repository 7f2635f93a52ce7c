use freecell_engine::{Position, Standing};
use leptos::prelude::*;

use super::outcome::ways_out;
use crate::play::{Play, Remark};
use crate::widgets::{group, live, nothing, with_suits};
use crate::wording::count;

const TIP: &str = "Drag a card, or tap it and then where it goes.";
const CIRCLING: &str = "The only moves left go round in a circle.";

fn limit(position: &Position) -> String {
    let onto_card = count(position.run_limit(), "card");
    match position.run_limit_to_empty_column() {
        Some(room) => format!("Move up to {onto_card} at once, or {room} to an empty column"),
        None => format!("Move up to {onto_card} at once"),
    }
}

#[component]
pub fn StatusLine(play: Play) -> impl IntoView {
    let is_holding = move || play.hand.get().is_some();
    let is_circling = Memo::new(move |_| play.standing.get() == Standing::Circling);
    let remark = move || match play.remark.get() {
        Some(Remark::Note(words) | Remark::Refusal(words)) => Some(words),
        _ if is_circling.get() && !is_holding() => Some(CIRCLING.to_owned()),
        Some(Remark::Tip) => Some(TIP.to_owned()),
        None => None,
    };

    view! {
        <footer
            class="status"
            class:holding=is_holding
            class:refused=move || matches!(*play.remark.read(), Some(Remark::Refusal(_)))
        >
            <p role="status">{live(move || with_suits(&remark().unwrap_or_default()))}</p>
            <p data-testid="limit" hidden=move || remark().is_some() || play.standing.get().is_over()>
                {move || play.with_game(|game| limit(game.position()))}
            </p>
            {live(move || if is_circling.get() { group("ways-out", ways_out(play)) } else { nothing() })}
        </footer>
    }
}
