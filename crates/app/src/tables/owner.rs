//! A place at a table ends with the account that held it, so that the next person does not get it.

use crate::Owner;
use freecell_table::table_id;

use super::seat::Seat;
use super::{Spoken, TableClient};
use crate::part::Context;

/// In the tab's own storage, for a tab that is not running when its account signs out.
const KEY: &str = "freecell:table-owner";

impl TableClient {
    pub(super) fn follow_owner(&mut self, cx: &mut Context) {
        if self.owner.as_ref() == Some(&cx.storage().owner) {
            return;
        }
        let (owner, session) = (cx.storage().owner.clone(), cx.storage().session.clone());
        let earlier = self.owner.clone().unwrap_or_else(|| Owner::read(&*session, KEY));
        if earlier.account().is_some() && earlier != owner {
            self.leave_for(&earlier, cx);
        }
        if owner.account().is_some() {
            // Without it, only a tab that is not running misses the sign-out.
            let _ = session.set(KEY, owner.tag());
        } else {
            session.remove(KEY);
        }
        self.owner = Some(owner);
    }

    fn leave_for(&mut self, account: &Owner, cx: &mut Context) {
        if self.owner.is_some() {
            // The browser's own has a seat that was taken before signing in, or that the deletion
            // of the account has moved there. A tab that starts later would find the next person's.
            for owner in [account, &Owner::default()] {
                Seat::forget_last(cx.storage(), owner);
            }
        } else {
            self.abandoned = Seat::of_tab(cx.storage()).map(|seat| table_id(&seat.table).into());
        }
        self.leave(cx);
        self.invitation = None;
        // The next person must not see what was typed, or what screen readers were told.
        self.unsent_chat.draft.clear();
        self.to_speak.clear();
        self.spoken = Spoken::default();
    }
}
