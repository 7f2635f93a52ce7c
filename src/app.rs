use freecell_app::{Chunk, Command, Exercise, Load, Play};
use leptos::prelude::*;

use crate::board::Board;

use crate::dialogs::OpenDialog;
use crate::features::alerts::Alerts;
use crate::features::announcer::Announcer;
use crate::features::dead_end::DeadEnd;
use crate::features::header::Header;
use crate::features::loading::LoadFailure;
use crate::features::menu::MenuBar;
use crate::features::status::StatusLine;
use crate::features::toolbar::Toolbar;
use crate::features::win::Win;
use crate::features::{account, challenge, coach_tools, practice, records, table_panel, tables};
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
        <div class="app">
            <Header>
                <Lazy view=account::sync_sign() />
            </Header>
            <Toolbar />
            <MenuBar />
            <div class="notices">
                <LoadFailure />
                <Alerts />
                <Lazy view=challenge::banner() />
                <DeadEnd />
                <Lazy view=practice::banner() />
            </div>
            <main>
                <h1 class="spoken">"FreeCell"</h1>
                <Board scene=state.select(|play| play.scene()) on_intent>
                    <Win />
                    <Lazy view=practice::lessons_offer() />
                </Board>
                <Lazy view=tables::at_table() />
                <Lazy view=table_panel::panel() />
                <Announcer />
            </main>
            <StatusLine>
                <Lazy view=coach_tools::tools() />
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
    let look = |play: &Play| (play.settings(), play.storage().owner.account().is_some());
    let changed = state.watch(look);
    Effect::new(move || {
        changed.track();
        let (settings, is_signed_in) = untrack(|| look(&state.read()));
        for (key, word) in settings.words().filter(|(key, _)| OF_LOOK.contains(key)) {
            page::set_look(key, &word);
        }
        page::set_look("signed-in", if is_signed_in { "true" } else { "false" });
    });

    let exercise = state.select(|play| match play.board().practice()?.exercise {
        Exercise::Lesson(..4) => Some("lesson before-runs"),
        Exercise::Lesson(_) => Some("lesson"),
        _ => Some("puzzle"),
    });
    Effect::new(move || match exercise.get() {
        Some(kind) => page::set_look("exercise", kind),
        None => page::remove_look("exercise"),
    });

    // assets/boot.js hides the page for a race that the online chunk will show.
    let awaits_online = state.select_app(|app| app.load(Chunk::Online) == Load::Loading);
    Effect::new(move || {
        if !awaits_online.get() {
            page::remove_look("race");
        }
    });
}
