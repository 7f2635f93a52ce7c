//! Help that takes something from a win: asking before it is given, and remembering it.

use freecell_engine::{Id, Standing, Variant};
use freecell_records::fact::Credit;

use super::Play;
use crate::{CostlyHelp, Dialog, PlaybackControl, Storage};

/// The setting with the names of the deals that the solver has played in, the latest first.
const WATCHED: &str = "watched";
const WATCHED_KEPT: usize = 500;

pub(super) struct HelpTaken {
    /// For each kind of help, the attempt in which the player last agreed to its cost.
    accepted_in: [Option<Id>; 3],
    watched: String,
}

impl HelpTaken {
    pub fn new(storage: &Storage) -> HelpTaken {
        HelpTaken { accepted_in: [None; 3], watched: storage.setting(WATCHED).unwrap_or_default() }
    }

    pub fn load(&mut self, storage: &Storage) {
        self.watched = HelpTaken::new(storage).watched;
    }
}

impl Play {
    /// Whether the player's own game can be a win or a loss in the statistics.
    pub fn counts(&self) -> bool {
        Credit::of(self.own.save()) != Credit::Uncounted
    }

    pub(super) fn ask_for(&mut self, help: CostlyHelp) {
        let is_at_stake = match help {
            CostlyHelp::ShowMe => self.counts(),
            CostlyHelp::Review | CostlyHelp::Replay => {
                Credit::of(self.own.save()) >= Credit::Unaided
            }
        };
        let is_accepted = self.help_taken.accepted_in[help as usize] == Some(self.own.save().id);
        if is_at_stake && !is_accepted && self.standing() != Standing::Won {
            self.set_dialog(Some(Dialog::Cost(help)));
        } else {
            self.give(help);
        }
    }

    pub(super) fn accept_cost(&mut self, help: CostlyHelp) {
        self.help_taken.accepted_in[help as usize] = Some(self.own.save().id);
        self.set_dialog(None);
        self.give(help);
    }

    /// Whether the player has seen the solver play this deal, in any game.
    pub(super) fn has_watched_deal(&self) -> bool {
        self.watched_name()
            .is_some_and(|name| self.help_taken.watched.split(' ').any(|watched| watched == name))
    }

    pub(super) fn note_watched_deal(&mut self) {
        if let Some(name) = self.watched_name().filter(|_| !self.has_watched_deal()) {
            let earlier = self.help_taken.watched.split_terminator(' ').take(WATCHED_KEPT - 1);
            self.help_taken.watched = earlier.fold(name, |names, name| names + " " + name);
            self.storage.set_setting(WATCHED, &self.help_taken.watched);
        }
    }

    /// The deal's name, and after it that of any other game than FreeCell.
    fn watched_name(&self) -> Option<String> {
        let name = self.game().deal()?.to_string();
        Some(match self.game().start().rules().variant() {
            Variant::FreeCell => name,
            other => name + other.name(),
        })
    }

    fn give(&mut self, help: CostlyHelp) {
        match help {
            CostlyHelp::ShowMe => self.control_playback(PlaybackControl::Start),
            CostlyHelp::Review => self.set_dialog(Some(Dialog::Review)),
            CostlyHelp::Replay => self.set_dialog(Some(Dialog::Replay)),
        }
    }
}
