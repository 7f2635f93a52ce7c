//! Games that have moved on in another tab or on another device, and a change of account.

use std::sync::Arc;

use freecell_engine::{Id, Save};

use super::{Records, State, games};
use crate::dialogs::Dialog;
use crate::platform::storage::Area;
use crate::platform::{self, time};
use crate::saves::Tab;
use crate::settings::Settings;

/// Erases the statistics on every device, and reports how that went.
pub type Eraser = Arc<dyn Fn(Box<dyn FnOnce(Result<String, String>)>) + Send + Sync>;

/// What became of a game that the player has just left.
pub enum Left {
    GivenUp(Box<Save>),
    SetAside(Id),
}

pub struct Offer {
    pub save: Save,
    pub origin: String,
    /// Whether the player has taken it, once they have chosen. The account acts on that.
    pub is_taken: Option<bool>,
}

/// A board that Save options shows beside the open one.
pub struct Rival<'a> {
    pub save: &'a Save,
    /// Where the open board and this one came from.
    pub places: [&'a str; 2],
    pub news: &'static str,
}

impl State {
    pub fn rival(&self) -> Option<Rival<'_>> {
        match (self.tab.rival(), &self.offer) {
            (Some(save), _) => Some(Rival {
                save,
                places: ["This tab", "Another tab"],
                news: "This game also moved on in another tab. Both boards are kept.",
            }),
            (None, Some(Offer { save, origin, .. })) => Some(Rival {
                save,
                places: ["This device", origin],
                news: "Your account has a different board. Both are kept.",
            }),
            (None, None) => None,
        }
    }

    pub fn settle_fork(&mut self, take_rival: bool) {
        if let Some(offer) = self.offer.as_mut().filter(|_| self.tab.rival().is_none()) {
            offer.is_taken = Some(take_rival);
        }
        let mut set_aside = None;
        self.switch(&mut |tab| set_aside = tab.settle_fork(take_rival));
        self.left = set_aside.map(Left::SetAside);
    }

    /// The player's own game, also while a visit has put it aside.
    pub fn own_tab(&self) -> &Tab<Area> {
        self.own_tab.as_ref().unwrap_or(&self.tab)
    }

    pub fn change_own_tab(&mut self, change: &mut dyn FnMut(&mut Tab<Area>)) {
        match &mut self.own_tab {
            Some(own) => change(own),
            None => self.update(change),
        }
    }

    /// Whether another game may take the open one's place without spoiling what the player is at.
    pub fn is_at_rest(&self) -> bool {
        let is_about_game = |dialog: &Dialog| {
            dialog.needs_own_game()
                && !matches!(dialog, Dialog::Account | Dialog::SaveOptions | Dialog::Statistics)
        };
        self.visit.is_none()
            && self.tab.rival().is_none()
            && !self.dialog.as_ref().is_some_and(is_about_game)
    }

    /// Takes up the data of a new owner. The open game stays if it has come along, or has no move.
    pub fn start_afresh(&mut self) {
        (self.settings, self.records) = (Settings::load(), Records::default());
        (self.offer, self.left, self.shared_eraser) = (None, None, None);
        self.alerts.clear();
        self.dialog.take_if(|dialog| *dialog != Dialog::Account);
        let settings = self.settings;
        self.change_own_tab(&mut |tab| {
            let open = tab.save().clone();
            let first_game = || match open.game.total() {
                0 => open.game.restarted(),
                _ => games::first_game(settings),
            };
            let rng = Box::new(platform::rng());
            *tab = Tab::start(Area::Local, Area::Session, rng, time::wall_clock, first_game);
            if let Some(same) = tab.successor(&open).filter(|same| same.game.total() > 0) {
                tab.resume(same);
            }
        });
        self.resumed = self.own_tab().save().id;
    }

    pub fn refresh_statistics(&self) {
        if self.dialog == Some(Dialog::Statistics) {
            self.read_ledger();
        }
    }
}
