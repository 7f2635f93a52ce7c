//! The row of a game that only the statistics have.

use freecell_app::{Command, OnLeaving};
use freecell_engine::Game;
use freecell_records::Record;
use freecell_records::fact::Credit;
use leptos::prelude::*;

use crate::features::records::result;
use crate::platform::time;
use crate::text::{self, t};
use crate::ui::{CommandButton, GameFacts, Icon};

#[component]
pub fn RecordedRow(record: Record) -> impl IntoView {
    let game = Game::from_link(&record.start).ok()?;
    let (result, totals, win) = (result::of(&record), record.totals(), record.first_win());
    let moves = win.map(|win| win.moves).or(totals.map(|totals| totals.moves));
    let facts = vec![
        Some(result.words.to_owned()),
        win.filter(|win| win.credit == Credit::Aided).map(|_| t!(with_help).to_owned()),
        moves.map(|moves| t!(move_count, moves)),
        record.par().map(|par| t!(par_count, par)),
        totals.map(|totals| text::clock(totals.clock_ms)),
        Some(text::ago(time::now().wall_ms.saturating_sub(record.begun_at))),
    ];
    let name = t!(play_deal_again, title = text::game_title(&game));
    Some(view! {
        <li class=result.class>
            <Icon shape=result.icon />
            <GameFacts game=game.clone() facts />
            <CommandButton label=t!(play) command=Command::Open(Box::new(game), OnLeaving::Keep) attr:aria-label=name />
        </li>
    })
}
