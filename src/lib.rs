//! The page. Data goes one way: gesture, key, timer or reply → [`freecell_app::App`] → signals and
//! effects → view, storage, worker and network. docs/architecture.md has the map.

// `view!` nests a type for each element.
#![recursion_limit = "256"]

mod app;
mod board;
mod dialogs;
mod features;
#[cfg(test)]
mod layers;
mod platform;
mod runtime;
mod state;
mod text;
mod ui;

/// Mounts the game in the document's body.
pub fn run() {
    platform::page::report_panics();
    platform::second_copy::recover_then(|| platform::words::load(mount));
}

/// Without any words, the start-up screen has reported the failure.
fn mount(language: Option<String>) {
    if let Some(language) = language {
        leptos::mount::mount_to_body(|| leptos::view! { <app::App language /> });
    }
}
