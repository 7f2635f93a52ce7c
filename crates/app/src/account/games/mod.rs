//! Decides which game goes to the account, and what becomes of those that come from it. No clock
//! has a say.

mod agreement;
mod incoming;

use crate::{OpenGame, Play, replaces};
use freecell_account::Checkpoint;
use freecell_engine::{Id, Save, SaveError};

pub use agreement::{Agreement, Version, stamp};
use incoming::Incoming;

/// The games of one request.
pub struct Upload {
    pub game: Save,
    pub aside: Option<Save>,
    pub given_up: Option<Save>,
    /// The board set aside whose turn it was, even if it has gone since.
    aside_id: Option<Id>,
    /// Whether a game had been given up, even if another tab has stored it again.
    has_given_up: bool,
}

impl Upload {
    pub fn new(agreed: &Agreement, own: &OpenGame) -> Upload {
        let game = own.save().clone();
        let stored = |id| (id != game.id).then(|| own.copies(id).last().map(|s| Save::clone(s)))?;
        // The last moves of a game that was left, such as those that won it.
        let left = || stored(agreed.game_id()?).filter(|left| stamp(left) != agreed.game);
        // The latest goes first: the game may replace that board on other devices.
        let aside_id = agreed.asides().last();
        let aside = aside_id.map_or_else(left, stored);
        // Another tab may have played on with it.
        let given_up = agreed.given_up_save().filter(|save| own.copies(save.id).is_empty());
        Upload { game, aside, given_up, aside_id, has_given_up: agreed.has_given_up() }
    }
}

/// How one tab's game stands with the account. What all tabs share is in the [`Agreement`].
#[derive(Default)]
pub struct GameSync {
    /// The stamp of the game that the page opened with, which the player has not asked for.
    resumed: String,
    /// That of this tab's game when the account last had it. Another tab may have sent since.
    settled: String,
    /// The clock and the number of aids then. They change without a new revision.
    settled_extras: (u64, usize),
    incoming: Option<Incoming>,
    /// The board that the `Play` has been told to offer.
    offered: Option<Save>,
    /// Whether the player takes it, once they have chosen.
    choice: Option<bool>,
}

fn extras(save: &Save) -> (u64, usize) {
    (save.clock_ms, save.game.aids().count())
}

impl GameSync {
    pub fn new(agreed: &Agreement, play: &Play) -> GameSync {
        let open = play.own().save();
        let is_unasked = play.is_as_resumed() && !agreed.has_given_up();
        let resumed = if is_unasked { stamp(open) } else { String::new() };
        // A deal that nobody chose or played must not take the place of a real game.
        let settled = if open.game.total() == 0 { resumed.clone() } else { String::new() };
        GameSync { resumed, settled, ..GameSync::default() }
    }

    pub fn has_incoming(&self) -> bool {
        self.incoming.is_some()
    }

    pub fn is_offering(&self) -> bool {
        self.offered.is_some()
    }

    pub fn choose(&mut self, takes_offer: bool) {
        self.choice = self.is_offering().then_some(takes_offer);
    }

    /// Whether the account lacks moves of this game, or the news that it is the open one.
    pub fn is_ahead(&self, agreed: &Agreement, own: &Save) -> bool {
        let own_stamp = stamp(own);
        if own_stamp == agreed.game {
            return agreed.is_lost;
        }
        own_stamp != self.settled || agreed.game_id() == Some(own.id)
    }

    /// A running clock is no reason, or an idle page would send for ever.
    pub fn has_upload(&self, agreed: &Agreement, play: &Play) -> bool {
        let own = play.own().save();
        let ((clock, aids), (sent_clock, sent_aids)) = (extras(own), self.settled_extras);
        let has_extras = agreed.asides().next().is_some()
            || agreed.has_given_up()
            || aids > sent_aids
            || (play.is_paused() && clock > sent_clock);
        self.incoming.is_none()
            && play.own().fork().is_none()
            && (self.is_ahead(agreed, own) || (has_extras && stamp(own) == agreed.game))
    }

    /// `known` is the version that the request named, and `version` the account's in the reply.
    pub fn receive(
        &mut self,
        agreed: &mut Agreement,
        known: &Version,
        sent: Option<&Upload>,
        version: Version,
        missed: &[Checkpoint],
    ) -> Result<(), SaveError> {
        // Something has been agreed since, and nothing tells which is the later. The next reply will.
        if agreed.version() != *known {
            return Ok(());
        }
        if let Some((current, earlier)) = missed.split_last() {
            let incoming = Incoming::read(agreed, version, current, earlier)?;
            let copy = incoming.saves().find(|save| Some(save.id) == agreed.game_id());
            agreed.is_lost = agreed.is_lost_in(&incoming.version, copy) || agreed.is_lost;
            self.incoming = Some(incoming);
        } else if let Some(Upload { game, aside_id, has_given_up, .. }) = sent {
            // Unless it was given up while it was on its way.
            agreed.forget_give_up(|given_up| *has_given_up || !replaces(given_up, game));
            if let Some(id) = *aside_id {
                agreed.forget_aside(id);
            }
            self.agree(agreed, version, game);
        } else {
            // The account is as it was agreed, or else has no game at all.
            if agreed.is_lost_in(&version, None) {
                agreed.is_lost = true;
                self.settled = String::new();
            }
            agreed.set_version(version);
            self.incoming = None;
        }
        Ok(())
    }

    /// Notices what other tabs have agreed with the account.
    fn observe(&mut self, agreed: &Agreement, own: &Save) {
        let is_dealt_with = self.incoming.as_ref().is_some_and(|new| new.known != agreed.version());
        if is_dealt_with {
            self.incoming = None;
        }
        if stamp(own) == agreed.game || (is_dealt_with && agreed.asides().any(|id| id == own.id)) {
            self.settled = stamp(own);
        }
    }

    fn agree(&mut self, agreed: &mut Agreement, version: Version, save: &Save) {
        agreed.set_version(version);
        agreed.game = stamp(save);
        agreed.is_lost = false;
        self.settled = stamp(save);
        self.settled_extras = extras(save);
    }
}
