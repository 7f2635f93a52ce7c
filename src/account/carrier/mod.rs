//! Decides which game goes to the account, and what becomes of those that come from it.
//! It uses no browser API, and no clock.

#[cfg(test)]
mod tests;

use freecell_account::News;
use freecell_engine::{Id, Save, SaveError};
use serde::{Deserialize, Serialize};

use crate::saves::{Store, Tab, is_under_way, replaces};

/// The last checkpoint that this browser has dealt with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Agreement {
    pub revision: u64,
    /// Its [`stamp`].
    game: String,
    /// The id of a board that the player did not choose, until the account has it too.
    aside: Option<String>,
}

pub struct Parcel {
    pub game: Save,
    pub aside: Option<Save>,
}

/// What the account has that this browser has not dealt with.
pub struct Arrival {
    revision: u64,
    pub current: Save,
    pub device: String,
    /// Each with whether it was set aside in Save options.
    earlier: Vec<(Save, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Take,
    Keep,
    Ask,
}

/// One tab's part.
#[derive(Default)]
pub struct Carrier {
    /// The stamp of the game that the page opened with, which the player has not asked for.
    resumed: String,
    /// That of this tab's game when the account last had it. Another tab may have sent since.
    settled: String,
    /// The clock and the number of aids then. They change without a new revision.
    settled_extras: (u64, usize),
    arrival: Option<Arrival>,
}

pub fn stamp(save: &Save) -> String {
    format!("{}:{}", save.id, save.lineage.revision())
}

fn extras(save: &Save) -> (u64, usize) {
    (save.clock_ms, save.game.aids().count())
}

impl Carrier {
    pub fn new(open: &Save, is_resumed: bool) -> Carrier {
        let resumed = if is_resumed { stamp(open) } else { String::new() };
        // A deal that nobody chose or played must not take the place of a real game.
        let settled = if open.game.total() == 0 { resumed.clone() } else { String::new() };
        Carrier { resumed, settled, ..Carrier::default() }
    }

    pub fn arrival(&self) -> Option<&Arrival> {
        self.arrival.as_ref()
    }

    /// Notices what other tabs have agreed with the account.
    pub fn observe(&mut self, agreed: &Agreement, own: &Save) {
        let is_dealt_with = |arrival: &mut Arrival| arrival.revision == agreed.revision;
        if self.arrival.take_if(is_dealt_with).is_some() || stamp(own) == agreed.game {
            self.settled = stamp(own);
        }
    }

    /// Whether the account lacks moves of this game, or the news that it is the open one.
    pub fn is_ahead(&self, agreed: &Agreement, own: &Save) -> bool {
        let is_agreed_game = agreed.game.starts_with(&own.id.to_string());
        stamp(own) != agreed.game && (stamp(own) != self.settled || is_agreed_game)
    }

    /// A running clock is no reason, or an idle page would send for ever.
    pub fn has_parcel<S: Store>(&self, agreed: &Agreement, tab: &Tab<S>, is_paused: bool) -> bool {
        let ((clock, aids), (sent_clock, sent_aids)) = (extras(tab.save()), self.settled_extras);
        let has_extras =
            agreed.aside.is_some() || aids > sent_aids || (is_paused && clock > sent_clock);
        self.arrival.is_none()
            && tab.rival().is_none()
            && (self.is_ahead(agreed, tab.save())
                || (has_extras && stamp(tab.save()) == agreed.game))
    }

    pub fn parcel<S: Store>(agreed: &Agreement, tab: &Tab<S>) -> Parcel {
        let id = agreed.aside.as_deref().and_then(Id::parse).filter(|&id| id != tab.save().id);
        Parcel { game: tab.save().clone(), aside: id.and_then(|id| tab.copies(id).pop()) }
    }

    pub fn hear(
        &mut self,
        agreed: &mut Agreement,
        sent: Option<&Save>,
        news: &News,
    ) -> Result<(), SaveError> {
        if let Some((current, earlier)) = news.checkpoints.split_last() {
            self.arrival = Some(Arrival {
                revision: news.revision,
                current: Save::from_json(&current.save)?,
                device: current.device.clone(),
                earlier: (earlier.iter())
                    .filter_map(|each| Some((Save::from_json(&each.save).ok()?, each.is_aside)))
                    .collect(),
            });
        } else if let Some(save) = sent {
            self.agree(agreed, news.revision, save, None);
        } else if news.revision == 0 && agreed.revision > 0 {
            // The database has been restored from before the first checkpoint.
            (*agreed, *self) = Default::default();
        }
        Ok(())
    }

    pub fn verdict<S: Store>(&self, agreed: &Agreement, tab: &Tab<S>) -> Option<Verdict> {
        let (Arrival { current, earlier, .. }, own) = (self.arrival.as_ref()?, tab.save());
        let is_in_account = !self.is_ahead(agreed, own)
            || earlier.iter().any(|(earlier, _)| replaces(earlier, own));
        let is_idle = !is_under_way(own) && stamp(own) == self.resumed;
        let is_fork = own.id == current.id && own.game.total() > 0 && current.game.total() > 0;
        // As when the reply to this browser's own checkpoint was lost.
        let is_known = || agreed.revision > 0 && tab.successor(current).is_some();
        Some(if replaces(current, own) {
            Verdict::Take
        } else if replaces(own, current) {
            Verdict::Keep
        } else if is_fork {
            Verdict::Ask
        } else if own.id == current.id {
            // Only one of the two has a move.
            if own.game.total() == 0 { Verdict::Take } else { Verdict::Keep }
        } else if is_idle || is_in_account {
            Verdict::Take
        } else if own.game.total() == 0 || !is_under_way(current) || is_known() {
            Verdict::Keep
        } else {
            Verdict::Ask
        })
    }

    /// Opens the account's game or stays with the tab's own, and shelves the other.
    pub fn settle<S: Store>(&mut self, agreed: &mut Agreement, tab: &mut Tab<S>, takes: bool) {
        let was_asked = self.verdict(agreed, tab) == Some(Verdict::Ask);
        let Some(Arrival { revision, current, earlier, .. }) = self.arrival.take() else { return };
        let own = tab.save().clone();
        for (save, is_aside) in earlier {
            let copies = tab.copies(save.id);
            if (is_aside && copies.is_empty()) || copies.iter().any(|old| replaces(&save, old)) {
                tab.receive(save);
            }
        }
        if takes && own.game.total() == 0 && !replaces(&current, &own) {
            tab.discard(&own);
        }
        let is_apart = |copy: &Save| !replaces(copy, &current) && !replaces(&current, copy);
        let forks_recent_game = current.id != own.id && tab.copies(current.id).iter().any(is_apart);
        if takes || (current.game.total() > 0 && !forks_recent_game) {
            tab.receive(current.clone());
        } else if current.game.total() > 0 {
            tab.set_aside(current.clone());
        }
        if let Some(taken) = tab.successor(&current).filter(|_| takes) {
            tab.resume(taken);
        }
        let aside = tab.settle_fork(false).or((takes && was_asked).then_some(own.id));
        let aside = aside.map(|id| id.to_string()).or(agreed.aside.take());
        self.agree(agreed, revision, &current, aside);
    }

    fn agree(&mut self, agreed: &mut Agreement, revision: u64, save: &Save, aside: Option<String>) {
        *agreed = Agreement { revision, game: stamp(save), aside };
        (self.settled, self.settled_extras) = (stamp(save), extras(save));
    }
}
