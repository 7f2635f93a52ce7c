use freecell_app::{Chunk, Command, Exercise, Load};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::board::Board;
use crate::dialogs::OpenDialog;
use crate::features::alerts::Alerts;
use crate::features::announcer::Announcer;
use crate::features::header::Header;
use crate::features::loading::LoadFailure;
use crate::features::menu::MenuButton;
use crate::features::status::StatusLine;
use crate::features::toolbar::Toolbar;
use crate::features::win::Win;
use crate::features::{account, challenge, playback, practice, records, table_panel, tables};
use crate::platform::{double_tap, focus, page};
use crate::runtime;
use crate::state::AppState;
use crate::ui::{Lazy, reactive};

#[component]
pub fn App(language: String) -> impl IntoView {
    let state = runtime::start(language);
    double_tap::guard();
    focus::guard();
    keep_look(state);
    // Effects first run once the view is mounted, so the board does not wait for any of this.
    Effect::new(page::mark_started);
    // assets/boot.js has read the first choice.
    let language = state.select(|play| play.language().to_owned());
    Effect::new(move || state.language.choose(&language.get(), || ()));
    // The game is in the state, so another language only needs the views made anew.
    reactive(move || {
        state.language.track();
        untrack(Page)
    })
}

#[component]
fn Page() -> impl IntoView {
    let state = AppState::get();
    let on_intent = Callback::new(move |intent| state.run(Command::Board(intent)));
    view! {
        <div class="app" data-is-won=state.select(|play| play.standing() == Standing::Won)>
            <Header>
                <Lazy view=account::sync_sign() />
            </Header>
            <Toolbar />
            <MenuButton />
            <div class="notices">
                <LoadFailure />
                <Alerts />
            </div>
            <div class="banners">
                <Lazy view=challenge::banner() />
                <Lazy view=practice::banner() />
            </div>
            <main>
                <h1 class="spoken">"FreeCell"</h1>
                <Board scene=state.select(|play| play.scene()) on_intent>
                    <Win />
                    <Lazy view=practice::solved_sign() />
                </Board>
                <Lazy view=tables::at_table() />
                <Lazy view=table_panel::panel() />
                <Announcer />
            </main>
            <StatusLine>
                <Lazy view=playback::controls() />
                <Lazy view=practice::tools() />
            </StatusLine>
            <OpenDialog />
            <Lazy view=records::seen_solutions() />
        </div>
    }
}

/// The style sheets read these as attributes of the root element.
fn keep_look(state: AppState) {
    const OF_LOOK: [&str; 6] =
        ["theme", "felt", "four-colours", "left-handed", "mark-next", "pace"];
    let look = state.select_app(|app| {
        let play = app.play();
        let exercise = play.board().practice().map(|board| board.exercise);
        let is_lesson = matches!(exercise, Some(Exercise::Lesson(_)));
        (play.settings(), is_lesson, app.load(Chunk::Online) == Load::Loading)
    });
    Effect::new(move || {
        let (settings, is_lesson, awaits_online) = look.get();
        for (key, word) in settings.words().filter(|(key, _)| OF_LOOK.contains(key)) {
            page::set_look(key, &word);
        }
        page::set_look("lesson", if is_lesson { "on" } else { "off" });
        // assets/boot.js hides the page for a race that the online chunk will show.
        if !awaits_online {
            page::remove_look("race");
        }
    });
}
