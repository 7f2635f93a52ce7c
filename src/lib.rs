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
mod tables;
mod ui;
mod wording;

use leptos::prelude::AnyView;

use play::Play;
use ui::Tag;

/// The game alone. It links in none of the tables' code, and sends their guests to the other page.
pub fn run() {
    mount(|play| {
        let app = app::app(play, Vec::new(), Box::new(move || tables::doorway(play)));
        ui::effect(move || tables::remind_of_seat(play));
        app
    });
}

pub fn run_with_tables() {
    mount(|play| {
        let tables = tables::Tables::start(play);
        app::app(play, tables.around_board(), Box::new(move || tables.entrance()))
    });
}

fn mount(build: fn(Play) -> Tag) {
    platform::page::report_panics();
    leptos::mount::mount_to_body(move || AnyView::from(build(Play::start())));
    platform::page::mark_started();
}
