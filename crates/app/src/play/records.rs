//! Writes the lines of the statistics.

use freecell_engine::{Id, Save, Standing};

use freecell_records::fact::{self, Credit};

use super::Play;
use crate::Effect;

#[derive(Default)]
pub(super) struct Records {
    /// The attempt whose first move this page has recorded. A repeat would only waste a line.
    counted: Option<Id>,
    /// Games that wait for the coach, with the links of their starts. The last goes first.
    pub unrated: Vec<(Id, String)>,

    /// The game that this page last recorded as won.
    last_won: Option<Id>,
    /// Once in a visit, since a browser that has refused may agree later, and some ask the player.
    has_asked_to_persist: bool,
    version: u32,
    arrivals: u32,
}

impl Play {
    /// Changes when statistics that are on show should be read again.
    pub fn statistics_version(&self) -> u32 {
        self.records.version
    }

    /// Changes when lines have come from an account or a backup.
    pub fn statistics_arrivals(&self) -> u32 {
        self.records.arrivals
    }

    pub(crate) fn rate_games(&mut self, games: Vec<(Id, String)>) {
        self.records.unrated = games;
    }

    pub(crate) fn note_statistics_changed(&mut self) {
        self.records.version += 1;
        self.records.arrivals += 1;
    }

    /// After a reset, the open game counts again from its next move.
    pub(crate) fn note_statistics_erased(&mut self) {
        self.records = Records { version: self.records.version + 1, ..Records::default() };
    }

    /// A win brings its own first line, in case another tab has reset the statistics since.
    pub(super) fn record_move(&mut self) {
        let (save, is_won) = (self.own.save(), self.standing() == Standing::Won);
        if self.records.counted != Some(save.id) {
            self.records.counted = Some(save.id);
            self.records.unrated.push((save.series, save.game.restarted().to_link()));
        } else if !is_won {
            return;
        }
        let won = if is_won { fact::won(save) } else { String::new() };
        self.record(fact::begun(save) + &won);
        if is_won {
            self.records.last_won = Some(self.own.save().series);
            self.warn_of_erasure();
        }
        if is_won && !self.records.has_asked_to_persist {
            self.records.has_asked_to_persist = true;
            self.effects.push(Effect::PersistStorage);
        }
    }

    pub(super) fn was_won_here(&self) -> bool {
        self.records.last_won == Some(self.own.save().series)
    }

    /// So does a loss that counts.
    pub(super) fn record_loss(&mut self, mut save: Save) {
        let begun =
            if Credit::of(&save) == Credit::Uncounted { String::new() } else { fact::begun(&save) };
        save.played_at = save.played_at.max(self.now.wall_ms);
        self.record(begun + &fact::lost(&save));
    }

    pub(super) fn record_ratings(&mut self) {
        while let Some((series, start)) = self.records.unrated.last()
            && let Some(rating) = self.coach.findings.rating(start)
        {
            self.record(fact::rated(*series, rating));
            self.records.unrated.pop();
            if self.records.unrated.is_empty() {
                self.records.version += 1;
            }
        }
    }

    pub(crate) fn record(&mut self, lines: String) {
        self.effects.push(Effect::Record { ledgers: self.storage.owner.ledgers(), lines });
    }
}
