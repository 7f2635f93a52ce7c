//! How far the code that comes after the first download has come. A feature puts a view into a
//! chunk with `lazy_view!`.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use crate::platform::page;

#[derive(Clone, Copy, PartialEq)]
pub enum Chunk {
    /// The dialogs, practice, and all that reads the statistics.
    Dialogs,
    /// Tables and accounts.
    Online,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Load {
    Unasked,
    Loading,
    Failed,
    Ready,
}

/// Fetches a chunk, and gives the function that starts it.
pub type Fetch = Pin<Box<dyn Future<Output = Result<fn(), SplitLoaderError>>>>;

#[derive(Clone, Copy)]
pub struct Chunks {
    dialogs: RwSignal<Load>,
    online: RwSignal<Load>,
    /// A deploy has removed this page's files, so only a reload can bring the chunks.
    pub is_outdated: RwSignal<bool>,
    fetch: fn(Chunk) -> Fetch,
    /// What a chunk starts lasts as long as the page, whichever view asked for it.
    owner: StoredValue<Owner>,
}

impl Chunks {
    pub fn provide(fetch: fn(Chunk) -> Fetch) -> Chunks {
        let chunks = Chunks {
            dialogs: RwSignal::new(Load::Unasked),
            online: RwSignal::new(Load::Unasked),
            is_outdated: RwSignal::new(false),
            fetch,
            owner: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        provide_context(chunks);
        page::on_online(move || chunks.retry());
        chunks
    }

    pub fn get() -> Chunks {
        expect_context()
    }

    pub fn status(self, chunk: Chunk) -> Load {
        self.signal(chunk).get()
    }

    /// Fetches it, unless it is here or on its way.
    pub fn load(self, chunk: Chunk) {
        let status = self.signal(chunk);
        if matches!(status.get_untracked(), Load::Loading | Load::Ready) {
            return;
        }
        status.set(Load::Loading);
        spawn_local(async move {
            match (self.fetch)(chunk).await {
                Ok(start) => {
                    self.owner.get_value().with(start);
                    status.set(Load::Ready);
                }
                Err(_) => status.set(Load::Failed),
            }
            if chunk == Chunk::Online {
                // assets/boot.js hides the page for a race that this chunk will show.
                page::set_look("race", "");
            }
        });
    }

    /// Fetches those that have failed.
    pub fn retry(self) {
        for chunk in [Chunk::Dialogs, Chunk::Online] {
            if self.signal(chunk).get_untracked() == Load::Failed {
                self.load(chunk);
            }
        }
    }

    fn signal(self, chunk: Chunk) -> RwSignal<Load> {
        match chunk {
            Chunk::Dialogs => self.dialogs,
            Chunk::Online => self.online,
        }
    }
}
