//! How this tab stands with the account whose data is open.

use crate::play::Report;
use crate::{Alert, Owner, Play, Store};
use freecell_account::{Refusal, Settings};

use super::AccountError;
use super::games::{GameSync, stamp};
use super::keys::record_key;
use super::record::Record;

/// Where the open game is saved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    /// The browser has it, and the account does not: not yet, or because of an error.
    Here,
    InAccount,
    /// It needs a connection, or the player's choice.
    Waiting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SyncStatus {
    pub saved: Saved,
    /// Whether the account lacks statistics or settings, whatever it has of the game.
    pub lacks_other_data: bool,
    /// It may come with any [`Saved`], as when a game that is in the account gets no news.
    pub error: Option<AccountError>,
    /// Whether Save options has two boards to choose between.
    pub awaits_choice: bool,
}

#[derive(Default)]
pub struct Session {
    pub owner: Owner,
    pub record: Record,
    /// The record as storage last had it. If storage is full, the one above is newer.
    stored: Record,
    /// Its text, which saves parsing it at every move.
    stored_text: String,
    pub games: GameSync,
    /// That of the last exchange.
    pub error: Option<AccountError>,
    /// The stamp of a game that the server will not take, and why.
    pub refused: Option<(String, AccountError)>,
    pub statistics_error: Option<AccountError>,
    /// The digest of the account's statistics when this browser was last known to have just those.
    pub matched_lines: Option<u64>,
    /// Until the player says that they have kept it.
    pub recovery_code: Option<String>,
}

pub fn own_settings(play: &Play) -> Settings {
    crate::Settings::stored(play.storage()).into_iter().collect()
}

impl Session {
    pub fn open(play: &Play) -> Session {
        let mut session = Session { owner: play.storage().owner.clone(), ..Session::default() };
        session.load(&*play.storage().local);
        session.games = GameSync::new(&session.record.checkpoint, play);
        session
    }

    pub fn has_account(&self) -> bool {
        self.owner.account().is_some()
    }

    /// Whether it has expired, or been ended from another device.
    pub fn has_ended(&self) -> bool {
        self.error.as_ref().is_some_and(AccountError::is_signed_out)
    }

    /// Whether that is because the account no longer exists.
    pub fn is_account_gone(&self) -> bool {
        self.error.as_ref().is_some_and(|error| error.is(Refusal::AccountGone))
    }

    /// What the player is told of a session that has ended.
    pub fn alert(&self) -> Option<Alert> {
        if self.is_account_gone() {
            return Some(Alert::AccountGone);
        }
        self.has_ended().then_some(Alert::SessionEnded)
    }

    pub fn show_code(&mut self, code: String) {
        self.recovery_code = Some(code);
        self.record.is_code_unkept = true;
    }

    pub fn note(&mut self, report: &Report) {
        match report {
            Report::Chose { takes_offer } => self.games.choose(*takes_offer),
            report => self.record.checkpoint.note(report),
        }
    }

    /// Takes up what another tab has stored.
    pub fn load(&mut self, store: &dyn Store) {
        let text = store.get(&record_key(&self.owner)).unwrap_or_default();
        if text != self.stored_text {
            self.record = Record::read(&text);
            self.stored = self.record.clone();
            self.stored_text = text;
        }
    }

    /// Not while a game is unstored, or a reload would send an older board as the latest.
    pub fn store(&mut self, play: &Play) {
        if self.record != self.stored && play.own().store_error().is_none() {
            let text = self.record.write();
            if play.storage().local.set(&record_key(&self.owner), &text).is_ok() {
                self.stored = self.record.clone();
                self.stored_text = text;
            }
        }
    }

    pub fn has_upload(&self, play: &Play) -> bool {
        self.refusal(play).is_none() && self.games.has_upload(&self.record.checkpoint, play)
    }

    /// Whether there is a game or a setting to send.
    pub fn has_changes(&self, play: &Play) -> bool {
        self.has_upload(play) || self.has_changed_settings(play)
    }

    fn has_changed_settings(&self, play: &Play) -> bool {
        !self.record.changed_settings(&own_settings(play)).is_empty()
    }

    /// Whether the account keeps the statistics, and nothing is known to hold any up.
    pub fn has_statistics(&self) -> bool {
        self.record.keeps_statistics && self.statistics_error.is_none() && !self.has_ended()
    }

    pub fn status(&self, play: &Play) -> SyncStatus {
        let (own, refusal) = (play.own(), self.refusal(play));
        let is_unsent = self.games.is_ahead(&self.record.checkpoint, own.save());
        let is_held_up = self.error.is_some()
            || self.games.has_incoming()
            || own.fork().is_some()
            || own.store_error().is_some();
        let saved = if self.has_ended() || refusal.is_some() || (is_unsent && !is_held_up) {
            Saved::Here
        } else if is_unsent || self.games.is_offering() {
            Saved::Waiting
        } else {
            Saved::InAccount
        };
        let error = refusal.or(self.error.as_ref()).cloned();
        let lacks_other_data = !self.has_statistics() || self.has_changed_settings(play);
        SyncStatus { saved, lacks_other_data, error, awaits_choice: play.conflict().is_some() }
    }

    fn refusal(&self, play: &Play) -> Option<&AccountError> {
        let (game, error) = self.refused.as_ref()?;
        (*game == stamp(play.own().save())).then_some(error)
    }
}
