//! The code that the first move does not need. The build cuts it out into modules of its own, at
//! the functions marked `wasm_split`, and the page fetches them once the board is playable.

use freecell_play::{Dialog, Play};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use crate::components::{Button, Notice};
use crate::features::{self, Part};
use crate::platform::page;
use crate::state::{AppState, Language};
use crate::wording::t;

/// Builds the parts of the page that one chunk has.
type Views = fn(Part) -> AnyView;

// Each returns a function that starts the chunk, so that this runs under the page's own owner.
#[wasm_split(dialogs, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_dialogs() -> Result<fn() -> Views, SplitLoaderError> {
    Ok(features::start_dialogs)
}

#[wasm_split(online, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_online() -> Result<fn() -> Views, SplitLoaderError> {
    Ok(features::start_online)
}

#[derive(Clone, Copy)]
pub enum Load {
    Unasked,
    Pending,
    Failed,
    Ready(Views),
}

#[derive(Clone, Copy)]
pub struct Chunks {
    dialogs: RwSignal<Load>,
    online: RwSignal<Load>,
    owner: StoredValue<Owner>,
    language: Language,
}

impl Chunks {
    pub fn provide() -> Chunks {
        let chunks = Chunks {
            dialogs: RwSignal::new(Load::Unasked),
            online: RwSignal::new(Load::Unasked),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
            language: AppState::get().language,
        };
        provide_context(chunks);
        page::on_online(move || chunks.load());
        chunks
    }

    pub fn get() -> Chunks {
        expect_context()
    }

    /// Fetches those that are neither here nor on their way.
    pub fn load(self) {
        for (chunk, is_online) in [(self.dialogs, false), (self.online, true)] {
            if let Load::Unasked | Load::Failed = chunk.get_untracked() {
                chunk.set(Load::Pending);
                spawn_local(async move {
                    let start = if is_online { load_online().await } else { load_dialogs().await };
                    self.language.load_then(move |has_words| {
                        let start = start.ok().filter(|_| has_words);
                        let views = start.map(|start| self.owner.get_value().with(start));
                        chunk.set(views.map_or(Load::Failed, Load::Ready));
                        if is_online {
                            // assets/boot.js hides the page for a race that this chunk will show.
                            page::set_look("race", "");
                        }
                    });
                });
            }
        }
    }

    /// How far the chunk that has this part has come.
    pub fn load_of(self, part: &Part) -> Load {
        match part {
            Part::SyncSign | Part::Table | Part::Dialog(Dialog::Friends | Dialog::Account) => {
                self.online.get()
            }
            _ => self.dialogs.get(),
        }
    }
}

/// Shows a part of the page once its chunk has loaded.
#[component]
pub fn Lazy(part: Part) -> impl IntoView {
    let chunks = Chunks::get();
    move || match chunks.load_of(&part) {
        Load::Ready(views) => untrack(|| views(part.clone())),
        Load::Unasked | Load::Pending | Load::Failed => ().into_any(),
    }
}

/// Those who have neither an account nor a seat miss the online chunk only in its dialogs.
#[component]
pub fn LoadFailure() -> impl IntoView {
    let (state, chunks) = (AppState::get(), Chunks::get());
    let is_online =
        |play: &Play| play.storage().owner.account().is_some() || play.storage().holds_seat();
    let has_failed = |chunk: RwSignal<Load>| matches!(chunk.get(), Load::Failed);
    let is_missed = move || {
        has_failed(chunks.dialogs) || (has_failed(chunks.online) && is_online(&state.read()))
    };
    view! {
        <Show when=is_missed>
            <Notice text=t!(part_not_loaded)>
                <Button label=t!(try_again) on_press=move || chunks.load() />
            </Notice>
        </Show>
    }
}
