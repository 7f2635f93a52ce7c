//! The native dialog, and the pages that it shows.

mod backup;
mod chooser;
mod open;
mod recent;
mod review;
mod saved_game;
mod settings;
mod share;
mod statistics;

use std::cell::Cell;
use std::rc::Rc;

use freecell_engine::{Game, Save};
use leptos::prelude::AnyView;
use web_sys::{Event, MouseEvent};

use crate::platform::element;
use crate::platform::page::{self, Text};
use crate::play::{Play, State};
use crate::ui::{Message, Tag, group, icon_button, keyed, labelled_button, paragraph, tag};

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Menu,
    Chooser,
    Recent,
    Review,
    Settings,
    Help,
    Keys,
    Statistics,
    Share,
    Open,
    Backup,
    Friends,
    Account,
    /// Asks what is to become of the game under way.
    NewGame,
    SaveOptions,
    /// Offers a saved game in place of the new one that was asked for.
    Resume(Box<(Save, Game)>),
}

impl Dialog {
    /// Whether it is about the player's own games, which are put aside during a visit.
    pub fn needs_own_game(&self) -> bool {
        !matches!(
            self,
            Dialog::Menu | Dialog::Settings | Dialog::Help | Dialog::Keys | Dialog::Friends
        )
    }
}

pub struct MenuEntry {
    pub label: &'static str,
    pub icon: &'static str,
    pub dialog: Dialog,
    /// Whether wide screens also show it beside the menu.
    pub has_shortcut: bool,
}

const fn entry(
    label: &'static str,
    icon: &'static str,
    dialog: Dialog,
    has_shortcut: bool,
) -> MenuEntry {
    MenuEntry { label, icon, dialog, has_shortcut }
}

pub const MENU: [MenuEntry; 10] = [
    entry("Account", "icon-account", Dialog::Account, true),
    entry("Play with friends", "icon-friends", Dialog::Friends, true),
    entry("Statistics", "icon-statistics", Dialog::Statistics, true),
    entry("Recent games", "icon-recent", Dialog::Recent, true),
    entry("Share", "icon-share", Dialog::Share, false),
    entry("Open or paste", "icon-paste", Dialog::Open, false),
    entry("Backup", "icon-backup", Dialog::Backup, false),
    entry("Settings", "icon-settings", Dialog::Settings, true),
    entry("Keys", "icon-keys", Dialog::Keys, false),
    entry("Help", "icon-help", Dialog::Help, true),
];

/// Builds the body of [`Dialog::Friends`] or [`Dialog::Account`].
pub type OnlineDialog = Box<dyn Fn(&Dialog) -> Tag + Send>;

pub fn dialogs(play: Play, online: OnlineDialog) -> AnyView {
    let open = move || play.read().dialog().cloned();
    keyed(open, move || {
        let Some(dialog) = open() else { return Vec::new() };
        let (title, body) = match dialog {
            Dialog::Menu => ("Menu", menu(play)),
            Dialog::Chooser => ("Choose a deal", chooser::view(play)),
            Dialog::Recent => ("Recent games", recent::view(play)),
            Dialog::Review => ("Review", review::view(play)),
            Dialog::Settings => ("Settings", settings::view(play)),
            Dialog::Help => ("Help", text(Text::Help)),
            Dialog::Keys => ("Keys", text(Text::Keys)),
            Dialog::Statistics => ("Statistics", statistics::view(play)),
            Dialog::Share => ("Share", share::view(play)),
            Dialog::Open => ("Open or paste", open::view(play)),
            Dialog::Friends => ("Play with friends", online(&dialog)),
            Dialog::Account => ("Account", online(&dialog)),
            Dialog::Backup => ("Backup", backup::view(play)),
            Dialog::NewGame => ("New game", saved_game::parting(play)),
            Dialog::SaveOptions => ("Save options", saved_game::fork(play)),
            Dialog::Resume(games) => {
                ("This deal is under way", saved_game::resume(play, games.0, games.1))
            }
        };
        vec![frame(play, title, body)]
    })
}

fn text(text: Text) -> Tag {
    let markup = Message::new();
    page::text(text).then(move |fetched| markup.set(fetched));
    group("help").trusted_html(move || markup.get().unwrap_or_default())
}

fn menu(play: Play) -> Tag {
    let button = |entry: MenuEntry| {
        labelled_button("menu-entry", entry.icon, entry.label, play.opener(entry.dialog.clone()))
            .attr("data-entry", entry.label)
            .flag("disabled", move || {
                play.read().visit().is_some() && entry.dialog.needs_own_game()
            })
    };
    let why = play
        .read()
        .visit()
        .map(|_| paragraph("hint", "The rest is for your own game, which waits."));
    group("menu").children(MENU.into_iter().map(button)).children(why)
}

fn frame(play: Play, title: &str, body: Tag) -> Tag {
    let header = group("dialog-head")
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
        .child(group("dialog-body").attr("tabindex", "0").child(body))
}
