//! The native dialog, and the pages that it shows.

mod chooser;
mod recent;
mod review;
mod saved_game;
mod settings;

use std::cell::Cell;
use std::rc::Rc;

use freecell_engine::{Game, Save};
use leptos::prelude::AnyView;
use web_sys::{Event, MouseEvent};

use crate::platform::element;
use crate::play::{Play, State};
use crate::ui::{Tag, group, icon_button, keyed, labelled_button, tag};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Menu,
    Chooser,
    Recent,
    Review,
    Settings,
    Help,
    SaveOptions,
    /// Offers a saved game in place of the new one that was asked for.
    Resume(Box<(Save, Game)>),
}

/// Each entry's label, icon and dialog.
pub const MENU: [(&str, &str, Dialog); 3] = [
    ("Recent games", "icon-recent", Dialog::Recent),
    ("Settings", "icon-settings", Dialog::Settings),
    ("Help", "icon-help", Dialog::Help),
];

pub fn dialogs(play: Play) -> AnyView {
    let open = move || play.read().dialog().cloned();
    keyed(open, move || {
        let Some(dialog) = open() else { return Vec::new() };
        let (title, body) = match dialog {
            Dialog::Menu => ("Menu", menu(play)),
            Dialog::Chooser => ("Choose a deal", chooser::view(play)),
            Dialog::Recent => ("Recent games", recent::view(play)),
            Dialog::Review => ("Review", review::view(play)),
            Dialog::Settings => ("Settings", settings::view(play)),
            Dialog::Help => {
                ("Help", group("help").trusted_html(|| include_str!("help.html").into()))
            }
            Dialog::SaveOptions => ("Save options", saved_game::fork(play)),
            Dialog::Resume(games) => {
                ("This deal is under way", saved_game::resume(play, games.0, games.1))
            }
        };
        vec![frame(play, title, body)]
    })
}

fn menu(play: Play) -> Tag {
    let entry =
        |(label, shape, dialog)| labelled_button("menu-entry", shape, label, play.opener(dialog));
    group("menu").children(MENU.map(entry))
}

fn frame(play: Play, title: &str, body: Tag) -> Tag {
    let header = tag("header")
        .child(tag("h2").attr("id", "dialog-title").text(title))
        .child(icon_button("icon-close", "Close", play.action(State::close_dialog)));
    // A drag that selects text and ends outside the dialog is not a click on its backdrop.
    let began_on_backdrop = Rc::new(Cell::new(false));
    let note_press = {
        let began_on_backdrop = began_on_backdrop.clone();
        move |event: Event| began_on_backdrop.set(element::is_on_listener(&event))
    };
    tag("dialog")
        .attr("aria-labelledby", "dialog-title")
        .on_mount(element::open_modal)
        .on("close", move |event: Event| {
            // A dialog that has given way to another also reports closing.
            if element::is_in_page(&event) {
                play.write().close_dialog();
            }
        })
        .on("pointerdown", note_press)
        .on("mousedown", |event: Event| {
            // The backdrop would otherwise take the focus from the dialog's body.
            if element::is_on_listener(&event) {
                event.prevent_default();
            }
        })
        .on("click", move |event: MouseEvent| {
            // Nor is the second half of a double-click on the button that opened it.
            if began_on_backdrop.get() && event.detail() < 2 && element::is_on_listener(&event) {
                play.write().close_dialog();
            }
        })
        .child(header)
        .child(group("dialog-body").attr("tabindex", "-1").child(body))
}
