//! The page. Data goes one way: gesture → [`play::Play`] → engine → signals → view and save.

mod app;
mod board;
mod chrome;
mod dialogs;
mod platform;
mod play;
mod saves;
mod settings;
mod widgets;
mod wording;

fn main() {
    platform::page::report_panics();
    leptos::mount::mount_to_body(app::App);
    platform::page::mark_started();
}
