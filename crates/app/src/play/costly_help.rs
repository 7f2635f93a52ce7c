//! Help that takes something from a win: asking before it is given, and remembering it.

use freecell_engine::{Aid, Game, Id};
use freecell_records::fact::Credit;
use freecell_records::seen;

use super::Play;
use crate::{CostlyHelp, Dialog, PlaybackControl, Storage};

/// The setting with the names of the deals whose solution was seen in this browser, the latest first.
const WATCHED: &str = "watched";
const WATCHED_KEPT: usize = 500;

pub(super) struct HelpTaken {
    /// For each kind of help, the attempt in which the player last agreed to its cost.
    accepted_in: [Option<Id>; 3],
    watched: String,
    /// Those that the statistics know of, which come from other devices and backups too.
    seen_elsewhere: Vec<String>,
}

impl HelpTaken {
    pub fn new(storage: &Storage) -> HelpTaken {
        let watched = storage.setting(WATCHED).unwrap_or_default();
        HelpTaken { accepted_in: [None; 3], watched, seen_elsewhere: Vec::new() }
    }

    pub fn load(&mut self, storage: &Storage) {
        self.watched = HelpTaken::new(storage).watched;
    }

    fn has_seen(&self, deal: &str) -> bool {
        let mut names =
            self.watched.split(' ').chain(self.seen_elsewhere.iter().map(String::as_str));
        names.any(|name| name == deal)
    }
}

impl Play {
    /// Whether the player's own game can be a win or a loss in the statistics.
    pub fn counts(&self) -> bool {
        Credit::of(self.own.save()) != Credit::Uncounted
    }

    pub(crate) fn ask_for(&mut self, help: CostlyHelp) {
        let is_at_stake = match help {
            CostlyHelp::ShowMe => self.counts(),
            CostlyHelp::Replay | CostlyHelp::SaveGame => {
                Credit::of(self.own.save()) >= Credit::Unaided
            }
        };
        let is_accepted = self.help_taken.accepted_in[help as usize] == Some(self.own.save().id);
        if is_at_stake && !is_accepted && !self.own.save().game.position().is_won() {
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

    /// The board stays, so the player may still try it afterwards.
    pub(super) fn give_up_and_watch(&mut self) {
        self.record_loss(self.own.save().clone());
        self.give(CostlyHelp::Replay);
    }

    pub(crate) fn learn_seen_solutions(&mut self, names: Vec<String>) {
        self.help_taken.seen_elsewhere = names;
    }

    /// Whether the player has seen the solver or someone else play this deal, in any game.
    pub(super) fn has_seen_solution(&self) -> bool {
        seen::name(self.game()).is_some_and(|name| self.help_taken.has_seen(&name))
    }

    pub(super) fn note_seen_solution(&mut self) {
        if !self.has_seen_solution() {
            self.note_seen_solution_of(self.own.save().series, &self.game().clone());
        }
    }

    pub(crate) fn note_seen_solution_of(&mut self, series: Id, game: &Game) {
        if let Some(name) = seen::name(game).filter(|name| !self.help_taken.has_seen(name)) {
            let earlier = self.help_taken.watched.split_terminator(' ').take(WATCHED_KEPT - 1);
            self.help_taken.watched = earlier.fold(name, |names, name| names + " " + name);
            self.storage.set_setting(WATCHED, &self.help_taken.watched);
            self.record(seen::line(series, self.own.save().played_at, game));
        }
    }

    fn give(&mut self, help: CostlyHelp) {
        match help {
            CostlyHelp::ShowMe => self.control_playback(PlaybackControl::Start),

            CostlyHelp::Replay => {
                self.note_seen_solution();
                self.set_dialog(Some(Dialog::Replay));
            }
            CostlyHelp::SaveGame => self.own.note_aid(Aid::Hint, &mut self.rng),
        }
    }
}
