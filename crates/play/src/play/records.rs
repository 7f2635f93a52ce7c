//! Writes the lines of the statistics.

use freecell_engine::{Id, Save, Standing};
use freecell_records::fact::{self, Credit};

use super::Play;
use crate::Effect;

const HAS_ASKED_TO_PERSIST: &str = "asked-to-keep";

#[derive(Default)]
pub(super) struct Records {
    /// The attempt whose first move this page has recorded. A repeat would only waste a line.
    counted: Option<Id>,
    /// Games that wait for the coach, with the links of their starts. The last goes first.
    pub unrated: Vec<(Id, String)>,
    pub version: u32,
}

impl Records {
    /// After a reset, the open game counts again from its next move.
    pub fn forget(&mut self) {
        *self = Records { version: self.version + 1, ..Records::default() };
    }
}

impl Play {
    /// Changes when statistics that are on show should be read again.
    pub fn statistics_version(&self) -> u32 {
        self.records.version
    }

    /// A win brings its own first line, in case another tab has reset the statistics since.
    pub(super) fn record_move(&mut self) {
        let (save, is_won) = (self.own.save(), self.standing() == Standing::Won);
        if self.records.counted.replace(save.id) != Some(save.id) {
            self.records.unrated.push((save.series, save.game.restarted().to_link()));
        } else if !is_won {
            return;
        }
        let won = if is_won { fact::won(save) } else { String::new() };
        self.record(fact::begun(save) + &won);
        if is_won {
            self.warn_of_erasure();
        }
        if is_won && self.storage.setting(HAS_ASKED_TO_PERSIST).is_none() {
            self.storage.set_setting(HAS_ASKED_TO_PERSIST, "yes");
            self.effects.push(Effect::PersistStorage);
        }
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
            self.records.version += u32::from(self.records.unrated.is_empty());
        }
    }

    fn record(&mut self, lines: String) {
        self.effects.push(Effect::Record { ledgers: self.storage.owner.ledgers(), lines });
    }
}
