//! What the dialog and the header show.

use crate::{Owner, Play, Settings};

use super::keys;
use super::{AccountClient, AccountError, SyncStatus};

impl AccountClient {
    /// Whether there are games or settings that signing in could bring along. There may also be
    /// statistics, in the ledger of the default [`Owner`].
    pub fn has_data_to_bring(play: &Play) -> bool {
        // Every first visit marks a beginner.
        let has_settings =
            Settings::stored(play.storage()).len() > usize::from(play.settings().is_beginner);
        play.storage().owner.account().is_none()
            && (has_settings || !play.own().played().is_empty())
    }

    /// Whether the open data is or was an account's, and so has a known owner.
    pub fn is_data_claimed(&self, play: &Play) -> bool {
        self.has_account() || !keys::former_owners(&*play.storage().local).is_empty()
    }

    /// Whether the open data goes into the account of this name unless the player says otherwise.
    /// What has been an account's follows only the same name.
    pub fn brings_by_default(&self, play: &Play, username: &str) -> bool {
        let is_same = |owner: &str| keys::plain(owner) == keys::plain(username);
        match self.has_account() {
            true => is_same(self.username()),
            false => keys::former_owners(&*play.storage().local).iter().all(|name| is_same(name)),
        }
    }

    pub fn owner(&self) -> &Owner {
        &self.session.owner
    }

    /// Whether an account's data is open, even if its session has ended.
    pub fn has_account(&self) -> bool {
        self.session.has_account()
    }

    /// Whether the account's session has expired, or been ended from another device.
    pub fn has_session_ended(&self) -> bool {
        self.session.has_ended()
    }

    /// Whether that is because the account no longer exists.
    pub fn is_account_gone(&self) -> bool {
        self.session.is_account_gone()
    }

    /// Empty without an account.
    pub fn username(&self) -> &str {
        &self.session.record.username
    }

    /// A new code, until [`AccountCommand::CodeKept`](super::AccountCommand::CodeKept). It is never stored.
    pub fn recovery_code(&self) -> Option<&str> {
        self.session.recovery_code.as_deref()
    }

    /// Whether a code may have been made here that the player has not said they kept.
    pub fn is_code_unkept(&self) -> bool {
        self.session.record.is_code_unkept
    }

    /// Whether the statistics are those of every device, so that a reset reaches them all.
    pub fn keeps_statistics(&self) -> bool {
        self.session.record.keeps_statistics
    }

    /// Why the statistics are waiting, if they are.
    pub fn statistics_error(&self) -> Option<&AccountError> {
        self.session.statistics_error.as_ref()
    }

    /// How the player's own game stands with the account, if there is one.
    pub fn status(&self, play: &Play) -> Option<SyncStatus> {
        self.has_account().then(|| self.session.status(play))
    }
}
