use freecell_engine::Game;

use crate::play::{Play, State};
use crate::ui::{Tag, labelled_button, tag, when};

pub fn toolbar(play: Play) -> Tag {
    let tool = |label, shape, action, applies: fn(&Game) -> bool| {
        labelled_button("tool", shape, label, play.action(action))
            .flag("disabled", move || play.read().is_watching() || !applies(play.read().game()))
    };
    let own_tool = |label, shape, action, is_for_won: bool| {
        labelled_button("tool", shape, label, play.action(action)).flag("disabled", move || {
            let state = play.read();
            state.visit().is_some() || (state.game().position().is_won() && !is_for_won)
        })
    };
    let auto_finish = when(
        move || !play.read().is_watching() && play.read().game().position().can_auto_finish(),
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
        .child(own_tool("New game", "icon-new", State::new_game, true))
        .child(own_tool("Restart", "icon-restart", State::restart, true))
        .child(tool("Undo", "icon-undo", State::undo, Game::can_undo))
        .child(tool("Redo", "icon-redo", State::redo, Game::can_redo))
        .child(tool("Send home", "icon-home", State::send_home, |game| !game.position().is_won()))
        .child(own_tool("Hint", "icon-hint", State::press_hint, false))
        .child(auto_finish)
}
