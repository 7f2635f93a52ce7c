//! The page. Data goes one way: gesture → [`play::State`] → engine → signal → view and save.

mod account;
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

use app::Extras;
use dialogs::Dialog;
use platform::{page, storage};
use play::Play;
use ui::Tag;

const FULL_PAGE: &str = "tables.html";

/// The game alone. It links in no code of tables or accounts, and sends their users to the other page.
pub fn run() {
    storage::open_for("");
    mount(|play| {
        let dialog = Box::new(move |dialog: &Dialog| doorway(play, dialog));
        let app = app::app(play, Extras { in_header: None, around_board: Vec::new(), dialog });
        ui::effect(move || tables::remind_of_seat(play));
        app
    });
}

pub fn run_with_tables() {
    account::open_data(&storage::stored_owner());
    mount(|play| {
        let (tables, account) = (tables::Tables::start(play), account::Account::start(play));
        let dialog = Box::new(move |dialog: &Dialog| match dialog {
            Dialog::Account => account.dialog(move || tables.is_on_static_host()),
            _ => tables.entrance(),
        });
        let (in_header, around_board) = (Some(account.status()), tables.around_board());
        app::app(play, Extras { in_header, around_board, dialog })
    });
}

fn doorway(play: Play, dialog: &Dialog) -> Tag {
    let table = play.read().invitation.clone().unwrap_or_default();
    let link = if matches!(dialog, Dialog::Account) { ["account", ""] } else { ["table=", &table] };
    page::go_to(&[FULL_PAGE, "#", link[0], link[1]].concat());
    ui::paragraph("empty", "Loading…")
}

fn mount(build: fn(Play) -> Tag) {
    page::report_panics();
    leptos::mount::mount_to_body(move || AnyView::from(build(Play::start())));
    page::mark_started();
}
