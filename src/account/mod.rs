//! The optional account. Only tables.html links it in. docs/accounts.md is the manual.

mod api;
mod carrier;
mod dialog;
mod link;
mod owner;
mod record;
mod statistics;
mod status;
mod sync;

use std::cell::Cell;
use std::ops::Deref;

use leptos::prelude::*;

use crate::platform::{network, storage, time};
use crate::play::Play;
use crate::ui::{Tag, effect};
use link::Link;
pub use owner::open_data;

#[derive(Clone, Copy)]
pub struct Account {
    play: Play,
    link: RwSignal<Link>,
}

impl Account {
    pub fn start(play: Play) -> Account {
        let link = RwSignal::new(Link::open(storage::stored_owner(), &play.read()));
        let account = Account { play, link };
        effect(move || {
            drop(play.read());
            untrack(|| account.change(|_| {}));
        });
        let was_online = Cell::new(true);
        time::every(250, move || {
            let is_back = !was_online.replace(network::is_online()) && was_online.get();
            if is_back || time::steady_clock() >= account.read().due_at {
                account.change(|link| link.due_at = 0);
            }
        });
        account
    }

    pub fn dialog(
        self,
        is_on_static_host: impl Fn() -> bool + Copy + Send + Sync + 'static,
    ) -> Tag {
        dialog::view(self, is_on_static_host)
    }

    pub fn status(self) -> Tag {
        status::view(self)
    }

    fn read(self) -> impl Deref<Target = Link> {
        self.link.read()
    }

    fn tag(self) -> String {
        self.read().tag.clone()
    }

    /// Every change ends by bringing the board, the account and other tabs into step.
    fn change<T>(self, change: impl FnOnce(&mut Link) -> T) -> T {
        let mut link = self.link.write();
        self.follow_owner(&mut link);
        link.load();
        let result = change(&mut link);
        if link.has_account() {
            self.note_left_game(&mut link);
            self.take_arrival(&mut link);
            link.store(&self.play.read());
            self.offer_eraser(&link);
        }
        self.keep_schedule(&mut link);
        result
    }

    /// For a reply, which must not touch an account that has been opened since it was asked for.
    fn change_if_open<T>(self, tag: &str, change: impl FnOnce(&mut Link) -> T) -> Option<T> {
        self.change(|link| (link.tag == tag).then(|| change(link)))
    }
}
