//! Dialogs that show a saved game's board for the player to decide on.

use freecell_engine::Save;
use leptos::prelude::*;

use crate::board::{Board, Scene};
use crate::platform::time;
use crate::play::Play;
use crate::widgets::{button, group, live, text};
use crate::wording;

pub fn facts(save: &Save) -> AnyView {
    let game = &save.game;
    let title = format!("{} {}", wording::game_title(game), wording::unusual_rules(game.start().rules()));
    let progress = format!(
        "{} · {} · {} of 52 home · {}",
        wording::count(game.total() as usize, "move"),
        wording::clock(save.clock_ms),
        game.position().cards_home(),
        wording::ago(time::wall_clock().saturating_sub(save.played_at)),
    );
    group("facts", [text("title", title), text("hint", progress)])
}

fn preview(save: &Save) -> AnyView {
    let scene = Signal::stored(Scene::still(*save.game.position()));
    group("preview", [view! { <Board scene /> }.into_any()])
}

pub fn resume(play: Play, save: Save) -> AnyView {
    let fresh = save.game.restarted();
    group(
        "form",
        [
            preview(&save),
            facts(&save),
            text("hint", "If you start over, this attempt stays in your recent games."),
            group(
                "actions",
                [
                    button("Start over", move || play.deal(fresh.clone())).view(),
                    button("Resume", move || play.resume(save.clone())).primary().view(),
                ],
            ),
        ],
    )
}

pub fn fork(play: Play) -> AnyView {
    let option = move |place, save: &Save, label, take_rival| {
        let choose = button(label, move || play.settle_fork(take_rival)).primary().view();
        group("fork-option", [text("place", place), preview(save), facts(save), choose])
    };
    live(move || {
        let Some(rival) = play.with_tab(|tab| tab.rival().cloned()) else {
            return text("empty", "This has been settled in another tab.");
        };
        let here = option("This tab", &play.open_save(), "Continue this board", false);
        let there = option("Another tab", &rival, "Take the other board", true);
        let advice = "Choose the board to carry on with. The other stays in your recent games.";
        group("form", [text("advice", advice), group("fork", [here, there])])
    })
}
