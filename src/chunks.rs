//! The code that the first move does not need. The build cuts it out into modules of its own, at
//! the functions marked `wasm_split`, and the page fetches them once the board is playable.

use freecell_play::{Dialog, Play};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::{SplitLoaderError, wasm_split};

use crate::components::{Button, Notice};
use crate::features::{self, OnlineViews};
use crate::platform::page;
use crate::state::AppState;

// Each returns a function, so that its views are built under the owner that shows them.
#[wasm_split(dialogs, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_dialogs() -> Result<fn(Dialog) -> AnyView, SplitLoaderError> {
    Ok(features::dialog_body)
}

#[wasm_split(online, fallible, wasm_split_path = ::leptos::wasm_split)]
fn load_online() -> Result<fn() -> OnlineViews, SplitLoaderError> {
    Ok(features::start_online)
}

#[derive(Clone, Copy)]
pub enum Load<T> {
    Unasked,
    Pending,
    Failed,
    Ready(T),
}

impl<T> Load<T> {
    fn map<U>(self, map: impl FnOnce(T) -> U) -> Load<U> {
        match self {
            Load::Unasked => Load::Unasked,
            Load::Pending => Load::Pending,
            Load::Failed => Load::Failed,
            Load::Ready(loaded) => Load::Ready(map(loaded)),
        }
    }

    fn is_wanted(&self) -> bool {
        matches!(self, Load::Unasked | Load::Failed)
    }
}

#[derive(Clone, Copy)]
pub struct Chunks {
    dialogs: RwSignal<Load<fn(Dialog) -> AnyView>>,
    online: RwSignal<Load<OnlineViews>>,
    /// The clients of the online chunk live as long as the page.
    owner: StoredValue<Owner>,
}

impl Chunks {
    pub fn provide() -> Chunks {
        let chunks = Chunks {
            dialogs: RwSignal::new(Load::Unasked),
            online: RwSignal::new(Load::Unasked),
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        provide_context(chunks);
        page::on_online(move || chunks.load());
        chunks
    }

    /// Fetches those that are neither here nor on their way.
    pub fn load(self) {
        if self.dialogs.read_untracked().is_wanted() {
            self.dialogs.set(Load::Pending);
            spawn_local(async move {
                self.dialogs.set(load_dialogs().await.map_or(Load::Failed, Load::Ready));
            });
        }
        if self.online.read_untracked().is_wanted() {
            self.online.set(Load::Pending);
            spawn_local(async move {
                let views = load_online().await.map(|start| self.owner.get_value().with(start));
                self.online.set(views.map_or(Load::Failed, Load::Ready));
            });
        }
    }

    pub fn online(self) -> Option<OnlineViews> {
        if let Load::Ready(views) = self.online.get() { Some(views) } else { None }
    }

    /// What builds the body of a dialog.
    pub fn body_of(self, dialog: &Dialog) -> Load<fn(Dialog) -> AnyView> {
        match dialog {
            Dialog::Friends | Dialog::Account => self.online.get().map(|views| views.dialog_body),
            _ => self.dialogs.get(),
        }
    }
}

/// Tells those who have an account or a seat that it is out of reach. Anyone else hears of a
/// failure in the dialog that needs the chunk.
#[component]
pub fn LoadFailure() -> impl IntoView {
    let (state, chunks) = (AppState::get(), expect_context::<Chunks>());
    let is_missed =
        |play: &Play| play.storage().owner.account().is_some() || play.storage().holds_seat();
    let has_failed =
        move || matches!(chunks.online.get(), Load::Failed) && is_missed(&state.read());
    view! {
        <Show when=has_failed>
            <Notice text="Tables and accounts could not be loaded. Your game is saved here.">
                <Button label="Try again" on_press=move || chunks.load() />
            </Notice>
        </Show>
    }
}
