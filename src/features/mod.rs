//! Each feature has its views and words here, and its style sheet under the same name in style/.
//! One that loads later says so itself, with `lazy_view!`.

pub mod account;
pub mod alerts;
pub mod announcer;
pub mod backup;
pub mod calendar;
pub mod challenge;
pub mod chooser;
pub mod coach_tools;
pub mod conflict;
pub mod cost;
mod daily;
pub mod dead_end;
pub mod header;
pub mod help;
mod light;
pub mod loading;
pub mod menu;
pub mod new_game;
mod online;
pub mod open;
pub mod practice;
pub mod recent;
mod records;
pub mod review;
pub mod settings;
pub mod share;
pub mod statistics;
pub mod status;
pub mod table_panel;
pub mod tables;
pub mod toolbar;
pub mod win;

use leptos::wasm_split::{SplitLoaderError, wasm_split};

use crate::chunks::{Chunk, Fetch};
use crate::platform::page;

pub fn fetch(chunk: Chunk) -> Fetch {
    match chunk {
        Chunk::Dialogs => Box::pin(fetch_dialogs()),
        Chunk::Online => Box::pin(fetch_online()),
    }
}

#[wasm_split(dialogs, fallible, wasm_split_path = ::leptos::wasm_split)]
fn fetch_dialogs() -> Result<fn(), SplitLoaderError> {
    add_forms_sheet();
    Ok(|| {
        settings::follow_language();
        practice::Exercises::provide();
    })
}

#[wasm_split(online, fallible, wasm_split_path = ::leptos::wasm_split)]
fn fetch_online() -> Result<fn(), SplitLoaderError> {
    add_forms_sheet();
    Ok(online::start)
}

/// Features of both chunks build on it, so it comes before any of their sheets.
fn add_forms_sheet() {
    page::add_sheet("forms", include_str!("../../style/forms.css"));
}
