use leptos::prelude::*;

use crate::dialogs::{Dialog, menu_buttons};
use crate::platform::time;
use crate::play::Play;
use crate::widgets::{button, icon};
use crate::wording;

#[component]
pub fn Header(play: Play) -> impl IntoView {
    let tick = Trigger::new();
    time::every(200, move || tick.notify());
    let clock = move || {
        tick.track();
        wording::clock(play.clock_ms())
    };
    let rules = move || play.with_game(|game| wording::unusual_rules(game.start().rules()));
    let shortcuts = menu_buttons(play).map(|entry| entry.class("icon-button").view());

    view! {
        <header class="header">
            <button
                type="button"
                class="deal-button"
                title="Choose a deal"
                on:click=move |_| play.show(Some(Dialog::Chooser))
            >
                <span>
                    <b>{move || play.with_game(wording::game_title)}</b>
                    <small>{rules}</small>
                </span>
                {icon("icon-open")}
            </button>
            <p class="figure">
                <small>"Moves"</small>
                <b data-testid="moves">{move || play.with_game(|game| game.total().to_string())}</b>
            </p>
            <p class="figure" hidden=move || play.settings.hide_clock.get()>
                <small>"Time"</small>
                <b data-testid="clock">{clock}</b>
            </p>
        </header>
        <nav class="menu-bar" aria-label="More">
            <div class="shortcuts">{shortcuts.collect_view()}</div>
            {button("Menu", move || play.show(Some(Dialog::Menu))).icon_only("icon-menu").view()}
        </nav>
    }
}
