//! Playing with friends or against bots. Only tables.html has more of this than the way in.

mod chat;
mod club;
mod entrance;
mod line;
mod news;
mod panel;
mod stage;
mod strip;

use std::ops::Deref;

use freecell_table::Request;
use leptos::prelude::*;

use crate::dialogs::Dialog;
use crate::platform::storage::Area;
use crate::platform::{network, page, time};
use crate::play::{Alert, Play};
use crate::saves::Store;
use crate::settings::Setting;
use crate::ui::{Tag, effect, group, live_region, when};
use club::Club;

/// A tab that has come back to index.html, as by the Back button, may still hold a seat.
pub fn remind_of_seat(play: Play) {
    if [line::REMOTE, line::LOCAL].iter().any(|key| Area::Session.get(key).is_some()) {
        play.write().alert(Alert::AtTable);
    }
}

#[derive(Clone, Copy)]
pub struct Tables {
    play: Play,
    club: RwSignal<Club>,
    /// Fires several times a second, for whatever shows a time.
    tick: Trigger,
}

impl Tables {
    pub fn start(play: Play) -> Tables {
        let tables = Tables { play, club: RwSignal::new(Club::resume()), tick: Trigger::new() };
        tables.ask_host();
        effect(move || {
            drop(play.read());
            untrack(|| tables.change(|_| {}));
        });
        time::every(100, move || {
            tables.tick.notify();
            if tables.read().is_due() {
                tables.change(Club::wake);
            }
        });
        tables
    }

    /// The strip of players above the board, the panel beside it, and the countdown over it.
    pub fn around_board(self) -> Vec<Tag> {
        let is_at_table = move || self.read().mirror.is_some();
        let news = live_region().class("spoken");
        vec![
            group("at-table")
                .child(when(is_at_table, move || strip::view(self)))
                .child(when(is_at_table, move || panel::view(self)))
                .child(when(move || self.read().is_returning(), move || strip::returning(self)))
                .child(strip::countdown(self)),
            news.attr("data-testid", "table-news").live_text(move || self.read().news.clone()),
        ]
    }

    pub fn entrance(self) -> Tag {
        if self.read().server.as_ref().is_some_and(|host| host.is_unreachable) {
            self.ask_host();
        }
        entrance::view(self)
    }

    /// Whether the host has answered, and runs no server.
    pub fn is_on_static_host(self) -> bool {
        self.read().server.as_ref().is_some_and(|host| !host.has_tables && !host.is_unreachable)
    }

    fn ask_host(self) {
        if network::is_online() {
            network::fetch_text("server.json")
                .then(move |text| self.change(|club| club.learn_of_server(text.ok())));
        } else if self.read().server.is_none() {
            self.club.write().learn_of_server(None);
        }
    }

    fn read(self) -> impl Deref<Target = Club> {
        self.club.read()
    }

    /// An event handler that sends a request.
    fn asker(self, request: Request) -> impl Fn() + 'static {
        move || self.change(|club| club.ask(&request))
    }

    /// Every change ends by bringing the board and the table into step with each other.
    fn change(self, change: impl FnOnce(&mut Club)) {
        let mut club = self.club.write();
        change(&mut club);
        self.settle(&mut club);
    }

    fn settle(self, club: &mut Club) {
        let play = self.play;
        club.speaks_chat = play.read().settings.is_on(Setting::SpeakChat);
        if play.read().invitation.is_some() {
            club.in_address = None;
            club.invite(play.write().invitation.take().unwrap_or_default());
        }
        if club.wants_socket() {
            club.note_socket(network::connect(move |event| self.change(|club| club.hear(event))));
        }
        let is_entering = play.read().dialog() == Some(&Dialog::Friends);
        club.has_bad_news &= !is_entering;
        if is_entering
            && (club.mirror.is_some() || club.is_returning())
            && club.invitation.is_none()
        {
            club.open_panel(true);
            play.write().close_dialog();
        } else if !is_entering && club.mirror.is_none() && std::mem::take(&mut club.has_bad_news) {
            play.write().show(Some(Dialog::Friends));
        } else if !is_entering {
            club.invitation = None;
        }
        // The address then invites others, and brings a restored tab back.
        let table = club.invitation.as_ref().or(club.table());
        if table != club.in_address.as_ref() {
            page::show_link(&table.map(|id| format!("table={id}")).unwrap_or_default());
        }
        club.in_address = table.cloned();
        // A table in the page answers at once, and its answer may end the race.
        loop {
            stage::set(club, play);
            if play.read().is_watching() || !club.send_board(play.read().game()) {
                break;
            }
        }
    }
}
