//! Games that have moved on in another tab or on another device, and a change of account.

use freecell_account::Device;
use freecell_engine::{Id, Save};

use super::{Play, games, own_version};
use crate::{Dialog, OpenGame, Settings, Storage};

/// The account's board, while the player is to choose between it and the open one.
pub(crate) struct AccountCopy {
    pub save: Save,
    pub device: Device,
}

/// What has become of a game of a player who is signed in.
pub(crate) enum Report {
    GivenUp(Box<Save>),
    /// A board that was not chosen now has this id.
    SetAside(Id),
    /// The player has answered the [`AccountCopy`].
    Chose {
        takes_offer: bool,
    },
}

/// A board that the player is to choose between and the open one.
#[derive(Clone, Copy)]
pub struct Conflict<'a> {
    pub other: &'a Save,
    /// The device that it is from, unless another tab or a backup has stored it here.
    pub device: Option<&'a Device>,
}

impl Play {
    pub fn conflict(&self) -> Option<Conflict<'_>> {
        let fork = self.own.fork().map(|other| Conflict { other, device: None });
        let offer = self.account_copy.as_ref();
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
            if let Some(id) = self.settle_fork(takes_other) {
                self.report(Report::SetAside(id));
            }
        } else if self.account_copy.is_some() {
            self.report(Report::Chose { takes_offer: takes_other });
        }
        self.show_new_game();
    }

    pub(crate) fn offer_copy(&mut self, offer: Option<AccountCopy>) {
        self.account_copy = offer;
    }

    /// Stores another device's copy behind the open game.
    pub(crate) fn receive_save(&mut self, save: Save) {
        self.own.receive(save);
        self.refresh();
    }

    pub(crate) fn open_save(&mut self, save: Save) {
        self.own.resume(save, &mut self.rng);
        self.refresh();
    }

    pub(crate) fn remove_save(&mut self, save: Save) {
        self.own.remove(&[save.into()]);
    }

    /// Stores a copy as a game of its own, and returns its new id.
    pub(crate) fn set_aside(&mut self, save: Save) -> Id {
        self.own.set_aside(save, &mut self.rng)
    }

    /// Returns the new id of the board that was not chosen.
    pub(crate) fn settle_fork(&mut self, takes_other: bool) -> Option<Id> {
        let id = self.own.settle_fork(takes_other, &mut self.rng);
        self.refresh();
        id
    }

    pub(crate) fn adopt_setting(&mut self, key: &str, word: &str) {
        self.storage.adopt_setting(key, word, true);
        self.load_settings();
    }

    pub(crate) fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.reports)
    }

    pub(super) fn report(&mut self, report: Report) {
        if self.storage.owner.account().is_some() {
            self.reports.push(report);
        }
    }

    /// Every tab follows the one that signs in or out, before it stores anything more. The open
    /// game stays if it has come along, or has no move.
    pub(crate) fn follow_owner(&mut self) {
        let storage = Storage::new(self.storage.local.clone(), self.storage.session.clone());
        if storage.owner == self.storage.owner && storage.handovers == self.storage.handovers {
            return;
        }
        self.storage = storage;
        self.settings = Settings::default();
        self.nickname.clear();
        self.language.clear();
        self.load_settings();
        self.account_copy = None;
        self.reports.clear();
        self.note_statistics_erased();
        self.alerts.clear();
        self.close_dialog_if(|dialog| *dialog != Dialog::Account);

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
}
