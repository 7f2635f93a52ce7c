//! The page. Data goes one way: gesture → [`play::State`] → engine → signal → view and save.

mod app;
mod board;
mod chrome;
mod dialogs;
mod keys;
mod platform;
mod play;
mod saves;
mod settings;
mod speech;
mod ui;
mod wording;

use leptos::prelude::AnyView;

fn main() {
    platform::page::report_panics();
    leptos::mount::mount_to_body(|| AnyView::from(app::app()));
    platform::page::mark_started();
}
