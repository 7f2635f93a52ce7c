use leptos::prelude::*;

use crate::board::Board;
use crate::chrome::{Header, Notices, Outcome, StatusLine, Toolbar};
use crate::dialogs::Dialogs;
use crate::platform::page::{self, PageEvent};
use crate::play::Play;

#[component]
pub fn App() -> impl IntoView {
    let play = Play::start();
    page::listen(move |event| match event {
        PageEvent::LinkOpened(fragment) => play.open_link(&fragment),
        PageEvent::StorageChanged => play.catch_up(),
        PageEvent::Shown => play.set_hidden(false),
        PageEvent::Hidden => play.set_hidden(true),
        PageEvent::Escape => play.hold(None),
    });

    view! {
        <div class="app">
            <Header play />
            <Toolbar play />
            <Notices play />
            <main>
                <h1 class="spoken">"FreeCell"</h1>
                <Board scene=play.scene() on_intent=Callback::new(move |intent| play.obey(intent))>
                    <Outcome play />
                </Board>
            </main>
            <StatusLine play />
            <Dialogs play />
        </div>
    }
}
