//! Tells the player, once, that their browser may erase their games.

use super::Play;
use crate::Alert;

const HAS_WARNED: &str = "warned-of-erasure";

impl Play {
    pub(crate) fn note_temporary_storage(&mut self) {
        self.is_storage_temporary = true;
        if self.is_as_resumed() {
            self.warn_of_erasure();
        }
    }

    /// A notice moves the board, so this is called only between games.
    pub(super) fn warn_of_erasure(&mut self) {
        if self.is_storage_temporary
            && self.storage.owner.account().is_none()
            && self.storage.setting(HAS_WARNED).is_none()
            && !self.own.played().is_empty()
        {
            self.is_storage_temporary = false;
            self.storage.set_setting(HAS_WARNED, "yes");
            self.alert(Alert::StorageIsTemporary);
        }
    }
}
