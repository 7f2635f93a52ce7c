//! Every game, the latest first, a page at a time.

use std::sync::Arc;

use freecell_app::{Command, OnLeaving};
use freecell_engine::Game;
use freecell_records::fact::Credit;
use freecell_records::{Ledger, Record};
use leptos::prelude::*;

use crate::features::records::result;
use crate::platform::time;
use crate::text::{self, t};
use crate::ui::{CommandButton, GameFacts, Icon, IconButton};

const GAMES_PER_PAGE: usize = 20;

#[component]
pub fn History(ledger: Arc<Ledger>, page: RwSignal<usize>) -> impl IntoView {
    let Some(last) = ledger.records.len().div_ceil(GAMES_PER_PAGE).checked_sub(1) else {
        return view! { <p class="empty">{t!(no_history)}</p> }.into_any();
    };
    // The statistics may have been reset since the page was chosen.
    let shown = move || page.get().min(last);
    let rows = move || {
        let records =
            ledger.records.iter().rev().skip(shown() * GAMES_PER_PAGE).take(GAMES_PER_PAGE);
        records.cloned().map(|record| view! { <Row record /> }).collect_view()
    };
    let go_to =
        move |typed: String| page.set(typed.trim().parse::<usize>().unwrap_or(1).saturating_sub(1));
    let (before_page, after_page) =
        text::around_gap(&t!(page_of, page = text::GAP, pages = last + 1));
    view! {
        <div>
            <div class="pager repeats" hidden=last == 0>
                <IconButton
                    icon="icon-back"
                    label=t!(newer_games)
                    disabled=Signal::derive(move || shown() == 0)
                    on_press=move || page.set(shown().saturating_sub(1))
                />
                <label>
                    {before_page}
                    <input
                        inputmode="numeric"
                        prop:value=move || shown() + 1
                        on:change:target=move |event| go_to(event.target().value())
                    />
                    {after_page}
                </label>
                <IconButton
                    icon="icon-forward"
                    label=t!(older_games)
                    disabled=Signal::derive(move || shown() == last)
                    on_press=move || page.set(shown() + 1)
                />
            </div>
            <ul class="recent">{rows}</ul>
        </div>
    }
    .into_any()
}

#[component]
fn Row(record: Record) -> impl IntoView {
    let game = Game::from_link(&record.start).ok()?;
    let (result, score) = (result::of(&record), record.totals());
    let line = record.first_win().map(|win| win.moves).or(score.map(|score| score.moves));
    let facts = vec![
        Some(result.words.to_owned()),
        record.win.filter(|&(_, credit)| credit == Credit::Aided).map(|_| t!(aided).to_owned()),
        line.map(|line| t!(move_count, moves = line)),
        record.par().map(|par| t!(par_count, par)),
        score
            .filter(|score| Some(score.moves) != line)
            .map(|score| t!(moves_with_undos, moves = score.moves)),
        score.map(|score| text::clock(score.clock_ms)),
        Some(text::ago(time::now().wall_ms.saturating_sub(record.begun_at))),
    ];
    let name = t!(play_deal_again, title = text::game_title(&game));
    Some(view! {
        <li class=result.class>
            <Icon shape=result.icon />
            <GameFacts game=game.clone() facts />
            <CommandButton
                label=t!(play)
                command=Command::Open(Box::new(game), OnLeaving::Keep)
                attr:aria-label=name
            />
        </li>
    })
}
