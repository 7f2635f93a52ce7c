//! Dialogs that show a saved game's board for the player to decide on.

use std::sync::Arc;

use freecell_engine::{Game, Save, Standing};

use crate::board::{Scene, board};
use crate::platform::time;
use crate::play::Play;
use crate::ui::{Tag, button, group, keyed, paragraph, primary_button, tag};
use crate::wording;

pub fn facts(save: &Save, with_clock: bool) -> Tag {
    let game = &save.game;
    let is_lost = game.position().standing() == Standing::Lost;
    let progress = [
        Some(wording::count(game.total() as usize, "move")),
        with_clock.then(|| wording::clock(save.clock_ms)),
        Some(format!("{} of 52 home", game.position().cards_home())),
        is_lost.then(|| "dead end".to_owned()),
        Some(wording::ago(time::wall_clock().saturating_sub(save.played_at))),
    ];
    let progress = progress.iter().flatten().map(|fact| tag("span").text(fact));
    let title = paragraph("title", &format!("{} ", wording::game_title(game)))
        .child(tag("small").class("hint").text(&wording::unusual_rules(game)));
    group("facts").child(title).child(tag("p").class("hint progress").children(progress))
}

fn preview(save: &Save) -> Tag {
    let position = *save.game.position();
    group("preview").child(board(Arc::new(move || Scene::still(position)), None))
}

pub fn resume(play: Play, save: Save, fresh: Game) -> Tag {
    group("form")
        .child(preview(&save))
        .child(facts(&save, !play.read().settings.hide_clock.get()))
        .child(paragraph("hint", "If you start over, this attempt stays in your recent games."))
        .child(
            group("actions").child(button("Start over", move || play.write().deal(&fresh))).child(
                primary_button("Resume", move || play.write().resume(&save)).attr("autofocus", ""),
            ),
        )
}

pub fn fork(play: Play) -> Tag {
    let option = move |place, save: &Save, label, take_rival| {
        group("fork-option")
            .child(paragraph("place", place))
            .child(preview(save))
            .child(facts(save, true))
            .child(primary_button(label, move || play.write().settle_fork(take_rival)))
    };
    let copies = move || {
        let state = play.read();
        state.tab().rival().map(|rival| (state.tab().save().clone(), rival.clone()))
    };
    group("form").child(keyed(copies, move || match copies() {
        Some((own, rival)) => vec![
            paragraph(
                "advice",
                "Choose the board to carry on with. The other stays in your recent games.",
            ),
            group("fork")
                .child(option("This tab", &own, "Continue this board", false))
                .child(option("Another tab", &rival, "Take the other board", true)),
        ],
        None => vec![paragraph("empty", "This has been settled in another tab.")],
    }))
}
