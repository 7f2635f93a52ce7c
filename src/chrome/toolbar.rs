use freecell_engine::Game;
use leptos::prelude::*;

use crate::play::Play;
use crate::widgets::{button, live, nothing};

#[component]
pub fn Toolbar(play: Play) -> impl IntoView {
    let tool = move |label, icon, action: fn(Play), applies: fn(&Game) -> bool| {
        button(label, move || action(play))
            .class("tool")
            .icon(icon)
            .disabled_when(Signal::derive(move || !play.with_game(applies)))
            .view()
    };
    let can_finish = Memo::new(move |_| play.with_game(|game| game.position().can_auto_finish()));
    let tools = vec![
        tool("New game", "icon-new", Play::new_game, |_| true),
        tool("Restart", "icon-restart", Play::restart, |_| true),
        tool("Undo", "icon-undo", Play::undo, Game::can_undo),
        tool("Redo", "icon-redo", Play::redo, Game::can_redo),
        tool("Send home", "icon-home", Play::send_home, |game| !game.position().is_won()),
        live(move || {
            let finish = button("Auto finish", move || play.auto_finish());
            if can_finish.get() { finish.class("tool finish").icon("icon-finish").view() } else { nothing() }
        }),
    ];
    view! { <nav class="toolbar" aria-label="Game">{tools}</nav> }
}
