//! Tells the player, once, that their browser may erase what no account holds.

use super::Play;
use crate::Alert;

/// Its word is "yes" and the owner's tag, so that a warning does not count for a later account.
const HAS_WARNED: &str = "warned-of-erasure";

impl Play {
    pub(crate) fn note_temporary_storage(&mut self) {
        self.is_storage_temporary = true;
        if self.is_as_resumed() {
            self.warn_of_erasure();
        }
    }

    /// The account has answered, and holds the statistics or does not.
    pub(crate) fn note_account_statistics(&mut self, has_statistics: bool) {
        if !self.is_storage_temporary || self.has_warned() {
            return;
        }
        // An account has only the open game.
        self.account_lacks_data = !has_statistics || !self.own.recent().saves.is_empty();
        if self.is_as_resumed() {
            self.warn_of_erasure();
        }
    }

    pub(crate) fn forget_erasure_warning(&self) {
        self.storage.set_setting(HAS_WARNED, "");
    }

    /// A notice moves the board, so this is called only between games.
    pub(super) fn warn_of_erasure(&mut self) {
        if self.is_storage_temporary
            && (self.storage.owner.account().is_none() || self.account_lacks_data)
            && !self.has_warned()
            && !self.own.played().is_empty()
        {
            self.storage.set_setting(HAS_WARNED, &self.warned_word());
            // If that could not be stored, the warning would come after every game.
            self.is_storage_temporary = self.has_warned();
            self.alert(Alert::StorageIsTemporary);
        }
    }

    fn has_warned(&self) -> bool {
        self.storage.setting(HAS_WARNED) == Some(self.warned_word())
    }

    fn warned_word(&self) -> String {
        "yes".to_owned() + self.storage.owner.tag()
    }
}
