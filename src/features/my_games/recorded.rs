//! The row of a game that only the statistics have.

use std::sync::Arc;

use freecell_app::practice::PracticeCommand;
use freecell_app::{Command, Dialog, OnLeaving};
use freecell_engine::Game;
use freecell_records::fact::Credit;
use freecell_records::{Record, moves};
use leptos::prelude::*;

use crate::features::records::result;
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{Button, CommandButton, GameFacts, Icon};

#[component]
pub fn RecordedRow(record: Record, lines: Memo<Arc<str>>) -> impl IntoView {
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
            <div class="actions">
                <ReviewButton record lines title=text::game_title(&game) />
                <CommandButton label=t!(play) command=Command::Open(Box::new(game), OnLeaving::Keep) attr:aria-label=name />
            </div>
        </li>
    })
}

/// Where the statistics lack the moves, the browser may still have the won game.
#[component]
fn ReviewButton(record: Record, lines: Memo<Arc<str>>, title: String) -> impl IntoView {
    let state = AppState::get();
    let won_here =
        record.moves_at.is_none().then(|| state.read().own().won_game(record.id)).flatten();
    let has_moves = record.moves_at.is_some() || won_here.is_some();
    let on_press = move || {
        let open = state.read().own().save().clone();
        let Some(game) = moves::read(&lines.read(), &record).or(won_here.clone()) else { return };
        if open.series == record.id && open.game.moves() == game.moves() {
            state.run(Command::OpenDialog(Dialog::Review));
        } else {
            state.send(PracticeCommand::Review(record.id, Box::new(game)).into());
        }
    };
    has_moves.then(
        || view! { <Button label=t!(review) on_press attr:aria-label=t!(review_game, title) /> },
    )
}
