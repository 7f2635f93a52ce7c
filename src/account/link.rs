//! How this tab stands with the account.

use freecell_account::Settings;

use super::api::Trouble;
use super::carrier::{Carrier, stamp};
use super::record::{self, Record};
use crate::platform::storage::Area;
use crate::play::State;
use crate::saves::Store;

#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    Here,
    InAccount,
    Waiting,
}

#[derive(Default)]
pub struct Link {
    /// Of the account whose data is open. It is empty for none.
    pub tag: String,
    pub record: Record,
    /// The record as storage last had it. If storage is full, the one above is newer.
    stored: Record,
    pub carrier: Carrier,
    pub trouble: Option<Trouble>,
    /// The stamp of a game that the server will not take, and why.
    pub refused: Option<(String, String)>,
    pub statistics_trouble: Option<Trouble>,
    /// Until the player says that they have kept it.
    pub recovery_code: Option<String>,
    pub is_exchanging: bool,
    pub is_sharing_facts: bool,
    pub failures: u32,
    /// By the page's steady clock.
    pub due_at: u64,
    pub was_hidden: bool,
    /// Whether the page has been hidden since it last sent, and so may be about to close.
    pub is_in_haste: bool,
}

pub fn own_settings() -> Settings {
    crate::settings::Settings::stored().into_iter().collect()
}

impl Link {
    pub fn open(tag: String, state: &State) -> Link {
        let mut link = Link { tag, was_hidden: state.is_hidden(), ..Link::default() };
        link.load();
        let open = state.own_tab().save();
        link.carrier = Carrier::new(&link.record.checkpoint, open, open.id == state.resumed);
        link
    }

    pub fn show_code(&mut self, code: String) {
        (self.recovery_code, self.record.is_code_unkept) = (Some(code), true);
    }

    pub fn has_account(&self) -> bool {
        !self.tag.is_empty()
    }

    /// Whether its session has expired, or been ended from another device.
    pub fn has_lapsed(&self) -> bool {
        matches!(self.trouble, Some(Trouble::SignedOut(_)))
    }

    /// Takes up what another tab has stored.
    pub fn load(&mut self) {
        let stored = Record::read(&Area::Local.get(record::KEY).unwrap_or_default());
        if stored != self.stored {
            (self.record, self.stored) = (stored.clone(), stored);
        }
    }

    /// Not while a game is unstored, or a reload would send an older board as the latest.
    pub fn store(&mut self, state: &State) {
        let is_due = self.record != self.stored && state.own_tab().trouble().is_none();
        if is_due && Area::Local.set(record::KEY, &self.record.write()).is_ok() {
            self.stored = self.record.clone();
        }
    }

    pub fn refusal(&self, state: &State) -> Option<&str> {
        let (game, reason) = self.refused.as_ref()?;
        (*game == stamp(state.own_tab().save())).then_some(reason)
    }

    pub fn has_parcel(&self, state: &State) -> bool {
        self.refusal(state).is_none()
            && self.carrier.has_parcel(&self.record.checkpoint, state.own_tab(), state.is_paused())
    }

    pub fn has_news(&self, state: &State) -> bool {
        self.has_parcel(state) || !self.record.changed_settings(&own_settings()).is_empty()
    }

    pub fn saved(&self, state: &State) -> Saved {
        let tab = state.own_tab();
        let is_unsent = self.carrier.is_ahead(&self.record.checkpoint, tab.save());
        let is_held_up = self.trouble.is_some()
            || self.carrier.arrival().is_some()
            || tab.rival().is_some()
            || tab.trouble().is_some();
        if self.has_lapsed() || self.refusal(state).is_some() || (is_unsent && !is_held_up) {
            Saved::Here
        } else if is_unsent || state.offer.is_some() {
            Saved::Waiting
        } else {
            Saved::InAccount
        }
    }
}
