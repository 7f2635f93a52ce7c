use freecell_play::{Command, Event, Play};
use leptos::prelude::*;

use crate::board::Board;
use crate::chunks::{Chunks, Lazy, LoadFailure};
use crate::components::{Announcer, Header, MenuBar, StatusLine, Toolbar};
use crate::dialog_frame::DialogFrame;
use crate::features::Part;
use crate::platform::{double_tap, focus, page, second_copy};
use crate::state::AppState;

#[component]
pub fn App(language: String) -> impl IntoView {
    let state = AppState::provide(language);
    let chunks = Chunks::provide();
    if let Some(fragment) = page::take_link() {
        state.send(Event::Link(fragment));
    }
    state.send(page::visibility());
    page::listen(move |event| state.send(event));
    page::on_key(move |key| state.press_key(key));
    second_copy::keep();
    double_tap::guard();
    focus::guard();
    keep_look(state);
    // Effects first run once the view is mounted, so the board does not wait for any of this.
    Effect::new(move || {
        page::mark_started();
        untrack(|| chunks.load());
    });

    // The game is in the state, so another language only needs the views made anew.
    move || {
        state.language.track();
        untrack(Page).into_any()
    }
}

#[component]
fn Page() -> impl IntoView {
    let state = AppState::get();
    let on_intent = Callback::new(move |intent| state.run(Command::Board(intent)));
    view! {
        <div class="app">
            <Header>
                <Lazy part=Part::SyncSign />
            </Header>
            <Toolbar />
            <MenuBar />
            <div class="notices">
                <LoadFailure />
                <Lazy part=Part::Notices />
            </div>
            <main>
                <h1 class="spoken">"FreeCell"</h1>
                <Board scene=state.select(|play| play.scene()) on_intent>
                    <Lazy part=Part::OverBoard />
                </Board>
                <Lazy part=Part::Table />
                <Announcer />
            </main>
            <StatusLine
                light=|| view! { <Lazy part=Part::Light /> }
                later_words=|| view! { <Lazy part=Part::News /> }
                waiting=|| view! { <Lazy part=Part::Waiting /> }
            >
                <Lazy part=Part::CoachTools />
            </StatusLine>
            <DialogFrame />
        </div>
    }
}

/// The style sheets read these as attributes of the root element.
fn keep_look(state: AppState) {
    const OF_LOOK: [&str; 6] =
        ["theme", "felt", "four-colours", "left-handed", "mark-next", "pace"];
    let look = |play: &Play| (play.settings(), play.storage().owner.account().is_some());
    let changed = state.watch(look);
    Effect::new(move || {
        changed.track();
        let (settings, is_signed_in) = untrack(|| look(&state.read()));
        for (key, word) in settings.words().filter(|(key, _)| OF_LOOK.contains(key)) {
            page::set_look(key, word);
        }
        page::set_look("signed-in", if is_signed_in { "true" } else { "false" });
    });
}
