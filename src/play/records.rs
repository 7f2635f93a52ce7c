//! Keeps the ledger of statistics, and takes in backups.

use std::sync::Arc;

use freecell_engine::{Id, Standing};
use freecell_records::{Backup, Ledger, Statistics, fact};

use super::State;
use crate::dialogs::Dialog;
use crate::platform::page::{self, PageEvent};
use crate::platform::{device, ledger, storage, time};
use crate::settings::Settings;

/// How many games that the coach has missed are rated each time that the statistics open.
const RATINGS_TO_CATCH_UP: usize = 50;
const HAS_ASKED_TO_KEEP: &str = "asked-to-keep";

pub struct Summary {
    pub ledger: Ledger,
    pub statistics: Statistics,
}

#[derive(Default)]
pub struct Records {
    /// The attempt whose first move this page has recorded. A repeat would only waste a line.
    counted: Option<Id>,
    /// Games that wait for the coach, with the links of their starts. The last goes first.
    pub(super) unrated: Vec<(Id, String)>,
    /// What the open statistics show, or why they cannot, under a number that grows with each reading.
    pub summary: Option<Result<Arc<Summary>, String>>,
    pub readings: usize,
}

impl State {
    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn read_ledger(&self) {
        ledger::read().then(|lines| page::send(PageEvent::LedgerRead(lines)));
    }

    pub fn hear_ledger(&mut self, lines: Result<String, String>) {
        if self.dialog != Some(Dialog::Statistics) {
            return;
        }
        let ledger = lines.map(|lines| Ledger::read(&lines));
        if let (Ok(ledger), None) = (&ledger, &self.records.summary) {
            let unrated = ledger.records.iter().rev().filter(|record| record.rating.is_none());
            let latest = unrated.take(RATINGS_TO_CATCH_UP);
            self.records.unrated = latest.map(|record| (record.id, record.start.clone())).collect();
        }
        self.records.readings += 1;
        self.records.summary = Some(
            ledger.map(|ledger| Arc::new(Summary { statistics: Statistics::of(&ledger), ledger })),
        );
    }

    /// After a reset, the open game counts again from its next move.
    pub fn forget_records(&mut self) {
        (self.records.counted, self.records.unrated) = (None, Vec::new());
        self.read_ledger();
    }

    pub fn backup(&self, facts: String) -> Backup {
        Backup { settings: Settings::stored(), saves: self.tab.played(), facts }
    }

    /// Takes in a backup's settings and games, and returns how many unfinished games were new.
    pub fn restore(&mut self, backup: &Backup) -> usize {
        for (key, name) in &backup.settings {
            self.settings.restore(key, name);
        }
        let mut added = 0;
        self.update(&mut |tab| added = tab.restore(&backup.saves));
        added
    }

    /// A win brings its own first line, in case another tab has reset the statistics since.
    pub(super) fn record_move(&mut self) {
        let (save, is_won) = (self.tab.save(), self.standing == Standing::Won);
        if self.records.counted.replace(save.id) != Some(save.id) {
            self.records.unrated.push((save.series, save.game.restarted().to_link()));
        } else if !is_won {
            return;
        }
        let won = if is_won { fact::won(save) } else { String::new() };
        ledger::add(&(fact::begun(save) + &won));
        if is_won && storage::read_setting(HAS_ASKED_TO_KEEP).is_none() {
            storage::write_setting(HAS_ASKED_TO_KEEP, "yes");
            device::keep_storage();
        }
    }

    pub(super) fn record_loss(&self) {
        let mut save = self.tab.save().clone();
        save.played_at = save.played_at.max(time::wall_clock());
        ledger::add(&fact::lost(&save));
    }

    pub(super) fn record_ratings(&mut self) {
        while let Some((series, start)) = self.records.unrated.last()
            && let Some(rating) = self.coach().rating(start)
        {
            ledger::add(&fact::rated(*series, rating));
            self.records.unrated.pop();
            if self.records.unrated.is_empty() && self.dialog == Some(Dialog::Statistics) {
                self.read_ledger();
            }
        }
    }
}
