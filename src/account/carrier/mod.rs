//! Decides which game goes to the account, and what becomes of those that come from it.
//! It uses no browser API, and no clock.

mod agreement;
#[cfg(test)]
mod tests;

use freecell_account::{Fate, News};
use freecell_engine::{Id, Save, SaveError};

use crate::saves::{Store, Tab, is_under_way, replaces};
pub use agreement::{Agreement, stamp};

pub struct Parcel {
    pub game: Save,
    pub aside: Option<Save>,
    pub given_up: Option<Save>,
    /// The board set aside whose turn it was, even if it has gone since.
    aside_id: Option<Id>,
}

/// What the account has that this browser has not dealt with.
pub struct Arrival {
    revision: u64,
    pub current: Save,
    pub device: String,
    earlier: Vec<(Save, Fate)>,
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

fn extras(save: &Save) -> (u64, usize) {
    (save.clock_ms, save.game.aids().count())
}

fn is_fork(one: &Save, other: &Save) -> bool {
    one.id == other.id && !replaces(one, other) && !replaces(other, one)
}

/// Keeps a board as a game of its own, here and in the account, whose copy the fork will replace.
fn keep_apart<S: Store>(agreed: &mut Agreement, tab: &mut Tab<S>, save: Save) {
    agreed.set_aside(same_board(tab, &save).unwrap_or_else(|| tab.set_aside(save)));
}

fn same_board<S: Store>(tab: &Tab<S>, save: &Save) -> Option<Id> {
    let is_same = |own: &Save| own.series == save.series && own.game == save.game;
    tab.played().into_iter().find(is_same).map(|own| own.id)
}

impl Carrier {
    pub fn new(agreed: &Agreement, open: &Save, is_resumed: bool) -> Carrier {
        let is_unasked = is_resumed && !agreed.has_given_up();
        let resumed = if is_unasked { stamp(open) } else { String::new() };
        // A deal that nobody chose or played must not take the place of a real game.
        let settled = if open.game.total() == 0 { resumed.clone() } else { String::new() };
        Carrier { resumed, settled, ..Carrier::default() }
    }

    pub fn arrival(&self) -> Option<&Arrival> {
        self.arrival.as_ref()
    }

    /// Notices what other tabs have agreed with the account.
    pub fn observe(&mut self, agreed: &Agreement, own: &Save) {
        let is_dealt_with = self.arrival.take_if(|new| new.revision <= agreed.revision).is_some();
        if stamp(own) == agreed.game || (is_dealt_with && agreed.asides().any(|id| id == own.id)) {
            self.settled = stamp(own);
        }
    }

    /// Whether the account lacks moves of this game, or the news that it is the open one.
    pub fn is_ahead(&self, agreed: &Agreement, own: &Save) -> bool {
        stamp(own) != agreed.game
            && (stamp(own) != self.settled || agreed.game_id() == Some(own.id))
    }

    /// A running clock is no reason, or an idle page would send for ever.
    pub fn has_parcel<S: Store>(&self, agreed: &Agreement, tab: &Tab<S>, is_paused: bool) -> bool {
        let ((clock, aids), (sent_clock, sent_aids)) = (extras(tab.save()), self.settled_extras);
        let has_extras = agreed.asides().next().is_some()
            || agreed.has_given_up()
            || aids > sent_aids
            || (is_paused && clock > sent_clock);
        self.arrival.is_none()
            && tab.rival().is_none()
            && (self.is_ahead(agreed, tab.save())
                || (has_extras && stamp(tab.save()) == agreed.game))
    }

    pub fn parcel<S: Store>(agreed: &Agreement, tab: &Tab<S>) -> Parcel {
        let game = tab.save().clone();
        let shelved = |id| (id != game.id).then(|| tab.copies(id).pop())?;
        // The last moves of a game that was left, such as those that won it.
        let left = || shelved(agreed.game_id()?).filter(|left| stamp(left) != agreed.game);
        let aside_id = agreed.asides().next();
        let aside = aside_id.map_or_else(left, shelved);
        // Another tab may have played on with it.
        let given_up = agreed.given_up_save().filter(|save| tab.copies(save.id).is_empty());
        Parcel { game, aside, given_up, aside_id }
    }

    /// `known` is the revision that the request named.
    pub fn hear(
        &mut self,
        agreed: &mut Agreement,
        known: u64,
        sent: Option<&Parcel>,
        news: &News,
    ) -> Result<(), SaveError> {
        if news.revision < known {
            // The database has been restored from a backup, so nothing here counts as sent.
            (agreed.revision, agreed.game, *self) = Default::default();
        }
        if let Some((current, earlier)) = news.checkpoints.split_last() {
            self.arrival = Some(Arrival {
                revision: news.revision,
                current: Save::from_json(&current.save)?,
                device: current.device.clone(),
                earlier: (earlier.iter())
                    .filter_map(|each| Some((Save::from_json(&each.save).ok()?, each.fate)))
                    .collect(),
            });
        } else if let Some(Parcel { game, aside_id, .. }) = sent {
            // Unless it was given up while it was on its way.
            agreed.forget_give_up(|given_up| !replaces(given_up, game));
            aside_id.iter().for_each(|&id| agreed.forget_aside(id));
            self.agree(agreed, news.revision, game);
        }
        Ok(())
    }

    pub fn verdict<S: Store>(&self, agreed: &Agreement, tab: &Tab<S>) -> Option<Verdict> {
        let (Arrival { current, earlier, .. }, own) = (self.arrival.as_ref()?, tab.save());
        let is_in_account = !self.is_ahead(agreed, own)
            || earlier.iter().any(|(earlier, _)| replaces(earlier, own));
        let is_idle = !is_under_way(own) && stamp(own) == self.resumed;
        let is_given_up = agreed.given_up_save().is_some_and(|save| replaces(&save, current));
        // As when the reply to this browser's own checkpoint was lost.
        let is_known = || agreed.revision > 0 && tab.successor(current).is_some();
        Some(if replaces(current, own) {
            Verdict::Take
        } else if replaces(own, current) || is_given_up {
            Verdict::Keep
        } else if own.id == current.id {
            match (own.game.total(), current.game.total()) {
                (0, _) => Verdict::Take,
                (_, 0) => Verdict::Keep,
                _ => Verdict::Ask,
            }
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
        let Some(Arrival { revision, current, mut earlier, .. }) = self.arrival.take() else {
            return;
        };
        agreed.forget_give_up(|gone| {
            let goes_on = |save: &Save| save.id == gone.id && !replaces(gone, save);
            goes_on(&current) || earlier.iter().any(|(save, _)| goes_on(save))
        });
        let (own, given_up) = (tab.save().clone(), agreed.given_up_save());
        let is_given_up = |save: &Save| given_up.as_ref().is_some_and(|gone| replaces(gone, save));
        let forks_shelf = |tab: &Tab<S>, save: &Save| {
            save.game.total() > 0 && tab.copies(save.id).iter().any(|copy| is_fork(copy, save))
        };

        if takes && own.game.total() == 0 && !replaces(&current, &own) {
            tab.discard(&own);
        }
        let forks_other_game = current.id != own.id && forks_shelf(tab, &current);
        if takes {
            tab.receive(current.clone());
            tab.successor(&current).into_iter().for_each(|taken| tab.resume(taken));
        } else if forks_other_game {
            keep_apart(agreed, tab, current.clone());
        } else if current.game.total() > 0 && !is_given_up(&current) {
            tab.receive(current.clone());
        }

        // A board that is set aside may look like one that is about to be replaced.
        earlier.sort_by_key(|(save, _)| tab.copies(save.id).is_empty());
        for (save, fate) in earlier.into_iter().filter(|(save, _)| !is_given_up(save)) {
            let (copies, is_open) = (tab.copies(save.id), save.id == tab.save().id);
            if fate == Fate::GivenUp {
                let is_gone = |copy: &&Save| !is_open && replaces(&save, copy);
                copies.iter().filter(is_gone).for_each(|copy| tab.discard(copy));
            } else if !is_open && forks_shelf(tab, &save) {
                keep_apart(agreed, tab, save);
            } else if !copies.is_empty()
                || (fate == Fate::Aside && same_board(tab, &save).is_none())
            {
                tab.receive(save);
            }
        }

        // A fork that nobody has been asked about stays, for Save options to show.
        let is_choice_open = takes && forks_other_game && !was_asked;
        let forked = if is_choice_open { None } else { tab.settle_fork(false) };
        forked
            .or((takes && was_asked).then_some(own.id))
            .into_iter()
            .for_each(|id| agreed.set_aside(id));
        self.agree(agreed, revision, &current);
    }

    fn agree(&mut self, agreed: &mut Agreement, revision: u64, save: &Save) {
        (agreed.revision, agreed.game) = (revision, stamp(save));
        (self.settled, self.settled_extras) = (stamp(save), extras(save));
    }
}
