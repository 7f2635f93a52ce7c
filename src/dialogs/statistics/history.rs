//! Every game, the latest first, a page at a time.

use std::sync::Arc;

use freecell_engine::Game;
use freecell_records::Record;
use freecell_records::fact::Credit;
use leptos::prelude::event_target_value;
use web_sys::Event;

use crate::dialogs::saved_game;
use crate::platform::{element, time};
use crate::play::{Parting, Play, Summary};
use crate::ui::{Dial, Tag, button, group, icon, icon_button, keyed, paragraph, tag};
use crate::wording;

const GAMES_PER_PAGE: usize = 20;

pub fn view(play: Play, summary: Arc<Summary>, page: Dial) -> Tag {
    let Some(last) = summary.ledger.records.len().div_ceil(GAMES_PER_PAGE).checked_sub(1) else {
        return paragraph("empty", "A game appears here with its first move.");
    };
    let rows = keyed(
        move || page.get(),
        move || {
            let records = summary.ledger.records.iter().rev().skip(page.get() * GAMES_PER_PAGE);
            records.take(GAMES_PER_PAGE).filter_map(|record| row(play, record)).collect()
        },
    );
    let number = tag("input")
        .attr("inputmode", "numeric")
        .on_mount(move |field| element::set_value(&field, &(page.get() + 1).to_string()))
        .on("change", move |event: Event| {
            let typed = event_target_value(&event).trim().parse::<u64>().unwrap_or(1);
            page.set(typed.saturating_sub(1).min(last as u64) as usize);
        });
    let newer = icon_button("icon-back", "Newer games", move || page.set(page.get() - 1));
    let older = icon_button("icon-forward", "Older games", move || page.set(page.get() + 1));
    let pager = group("pager")
        .flag("hidden", move || last == 0)
        .child(newer.flag("disabled", move || page.get() == 0))
        .child(tag("label").text("Page ").child(number).text(&format!(" of {}", last + 1)))
        .child(older.flag("disabled", move || page.get() >= last));
    tag("div").child(pager).child(tag("ul").class("recent").child(rows))
}

fn row(play: Play, record: &Record) -> Option<Tag> {
    let game = Game::from_link(&record.start).ok()?;
    let (words, class) = super::outcome(record);
    let score = record.score();
    let facts = [
        Some(words.to_owned()),
        record.win.filter(|&(_, credit)| credit == Credit::Aided).map(|_| "aided".to_owned()),
        score.map(|score| wording::count(score.moves as usize, "move")),
        record.par().map(|par| format!("par {par}")),
        score.map(|score| wording::clock(score.clock_ms)),
        Some(wording::ago(time::wall_clock().saturating_sub(record.begun_at))),
    ];
    let about = saved_game::about(&game, &facts);
    let name = format!("Play {} again", wording::game_title(&game));
    let again = button("Play", move || play.write().request(&game, Parting::Suspend));
    Some(
        tag("li")
            .class(class)
            .child(icon(super::shape(class)))
            .child(about)
            .child(again.attr("aria-label", &name)),
    )
}
