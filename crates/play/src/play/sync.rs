//! Games that have moved on in another tab or on another device, and a change of account.

use freecell_engine::Save;

use super::{Play, games, own_version};
use crate::{Alert, Dialog, Effect, OpenGame, Report, Settings, Storage, SyncEvent};

/// A board that the player is to choose between and the open one.
#[derive(Clone, Copy)]
pub struct Conflict<'a> {
    pub other: &'a Save,
    /// The device that it is from, unless another tab or a backup has stored it here.
    pub device: Option<&'a str>,
}

impl Play {
    pub fn conflict(&self) -> Option<Conflict<'_>> {
        let fork = self.own.fork().map(|other| Conflict { other, device: None });
        let offer = self.offer.as_ref();
        let offer = offer.map(|offer| Conflict { other: &offer.save, device: Some(&offer.device) });
        fork.or(offer).filter(|_| self.board.is_own())
    }

    /// Whether the player's own game is the one that the page resumed, without a move since.
    pub fn is_as_resumed(&self) -> bool {
        own_version(&self.own) == self.resumed
    }

    /// Whether another game may take the open one's place without spoiling what the player is at.
    pub fn is_at_rest(&self) -> bool {
        self.board.is_own()
            && self.own.fork().is_none()
            && !self.dialog().is_some_and(Dialog::is_about_game)
    }

    pub(super) fn choose_board(&mut self, takes_other: bool) {
        if self.own.fork().is_some() {
            self.settle_fork(takes_other);
        } else if self.offer.is_some() {
            self.report(Report::Chose { takes_offer: takes_other });
        }
        self.show_new_game();
    }

    pub(super) fn sync(&mut self, event: SyncEvent) {
        match event {
            SyncEvent::Flush => self.own.flush(&mut self.rng),
            SyncEvent::Store(save) => self.own.receive(*save),
            SyncEvent::Open(save) => self.own.resume(*save, &mut self.rng),
            SyncEvent::Remove(save) => self.own.remove(&[save.into()]),
            SyncEvent::SetAside(save) => {
                let id = self.own.set_aside(*save, &mut self.rng);
                self.report(Report::SetAside(id));
            }
            SyncEvent::KeepOpenBoard => self.settle_fork(false),
            SyncEvent::Offer(offer) => self.offer = offer,
            SyncEvent::Setting { key, word } => {
                self.storage.adopt_setting(&key, &word, true);
                self.load_settings();
            }
            SyncEvent::SessionEnded(true) => self.alert(Alert::SessionEnded),
            SyncEvent::SessionEnded(false) => self.dismiss(&Alert::SessionEnded),
            SyncEvent::StatisticsChanged => self.records.version += 1,
            SyncEvent::Remark(remark) => self.remark = Some(remark),
        }
    }

    pub(super) fn report(&mut self, report: Report) {
        self.effects.extend(self.storage.owner.account().map(|_| Effect::Report(report)));
    }

    /// Every tab follows the one that signs in or out, before it stores anything more. The open
    /// game stays if it has come along, or has no move.
    pub(super) fn follow_owner(&mut self) {
        let storage = Storage::new(self.storage.local.clone(), self.storage.session.clone());
        if storage.owner == self.storage.owner && storage.handovers == self.storage.handovers {
            return;
        }
        self.storage = storage;
        (self.settings, self.nickname, self.offer) = (Settings::default(), String::new(), None);
        self.language.clear();
        self.load_settings();
        self.records.forget();
        self.alerts.clear();
        self.dialog.take_if(|dialog| *dialog != Dialog::Account);

        let (left, settings) = (self.own.save().clone(), self.settings);
        self.own = OpenGame::start(&self.storage, self.now.wall_ms, &mut self.rng, &mut |rng| {
            if left.game.total() == 0 {
                left.game.restarted()
            } else {
                games::first_game(settings, rng)
            }
        });
        if let Some(same) = self.own.successor(&left).filter(|same| same.game.total() > 0) {
            self.own.resume(Save::clone(&same), &mut self.rng);
        }
        self.resumed = own_version(&self.own);
        self.refresh();
    }

    fn settle_fork(&mut self, takes_other: bool) {
        if let Some(id) = self.own.settle_fork(takes_other, &mut self.rng) {
            self.report(Report::SetAside(id));
        }
    }
}
