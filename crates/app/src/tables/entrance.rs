//! The way to a table: invitations and the Friends dialog.

use crate::{Command, Dialog, Effect, Storage};
use freecell_table::table_id;

use super::seat::Seat;
use super::{TableClient, TableError};
use crate::part::Context;

const ASK_HOST_EVERY_MS: u64 = 5_000;

impl TableClient {
    /// A link to the table that the player is already at needs no answer.
    pub(super) fn invite(&mut self, table: String, cx: &mut Context) {
        // One who is still asking to be let in may have been given a newer link.
        let present = self.connection.link().filter(|&link| link == table || self.has_place());
        let is_new = !table.is_empty() && present.map(table_id) != Some(table_id(&table));
        self.invitation = is_new.then_some(table);

        if is_new {
            self.error = None;
        }
        if is_new || !self.has_place() {
            open_friends_dialog(cx);
        } else {
            self.if_joined(|joined| joined.show_panel(true));
        }
    }

    /// The last seat of this browser, unless the player is at a table or is invited to another.
    pub(super) fn earlier_seat(&self, storage: &Storage) -> Option<Seat> {
        Seat::last_in_browser(storage).filter(|seat| {
            let is_same_table = |link: &String| table_id(link) == table_id(&seat.table);
            self.joined.is_none() && self.invitation.as_ref().is_none_or(is_same_table)
        })
    }

    /// Closing the dialog declines an invitation, unless the server was out of reach.
    pub(super) fn follow_dialog(&mut self, cx: &mut Context) {
        let is_open = cx.play.dialog() == Some(&Dialog::Friends);
        let was_open = std::mem::replace(&mut self.was_dialog_open, is_open);
        let is_in_reach = cx.is_host_known
            && !self.is_connecting()
            && self.error != Some(TableError::ServerUnreachable);
        if was_open && !is_open && is_in_reach {
            self.invitation = None;
        } else if is_open && self.has_place() && !self.is_local() && self.invitation.is_none() {
            // One who is at a table gets its panel instead.
            self.if_joined(|joined| joined.show_panel(true));
            cx.play.run(Command::CloseDialog);
        }
    }

    /// The dialog has nothing to offer until the host answers, so it is asked again and again.
    pub(super) fn keep_asking_host(&mut self, cx: &mut Context) {
        let now = cx.now.steady_ms;
        if cx.is_host_known || cx.play.is_hidden() || cx.play.dialog() != Some(&Dialog::Friends) {
            self.ask_host_at = None;
        } else if *self.ask_host_at.get_or_insert(now + ASK_HOST_EVERY_MS) <= now {
            self.ask_host_at = Some(now + ASK_HOST_EVERY_MS);
            cx.effects.push(Effect::AskHost);
        }
    }

    fn has_place(&self) -> bool {
        self.joined.is_some() || self.is_returning()
    }
}

pub fn open_friends_dialog(cx: &mut Context) {
    if cx.play.dialog() != Some(&Dialog::Friends) {
        cx.play.run(Command::OpenDialog(Dialog::Friends));
    }
}
