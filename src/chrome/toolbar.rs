use freecell_engine::Game;

use crate::play::{Play, State};
use crate::ui::{Tag, labelled_button, tag, when};

pub fn toolbar(play: Play) -> Tag {
    let tool = |label, shape, action, applies: fn(&Game) -> bool| {
        labelled_button("tool", shape, label, play.action(action))
            .flag("disabled", move || !applies(play.read().game()))
    };
    let auto_finish = when(
        move || play.read().game().position().can_auto_finish(),
        move || {
            labelled_button(
                "tool finish",
                "icon-finish",
                "Auto finish",
                play.action(State::auto_finish),
            )
        },
    );
    tag("nav")
        .class("toolbar")
        .attr("aria-label", "Game")
        .child(tool("New game", "icon-new", State::new_game, |_| true))
        .child(tool("Restart", "icon-restart", State::restart, |_| true))
        .child(tool("Undo", "icon-undo", State::undo, Game::can_undo))
        .child(tool("Redo", "icon-redo", State::redo, Game::can_redo))
        .child(tool("Send home", "icon-home", State::send_home, |game| !game.position().is_won()))
        .child(tool("Hint", "icon-hint", State::press_hint, |game| !game.position().is_won()))
        .child(auto_finish)
}
