//! The way to a table: invitations and the Friends dialog.

use crate::{Command, Dialog, Storage};
use freecell_table::table_id;

use super::TableClient;
use super::seat::Seat;
use crate::part::Context;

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

    pub(super) fn follow_dialog(&mut self, cx: &mut Context) {
        if cx.play.dialog() != Some(&Dialog::Friends) {
            self.invitation = None;
        } else if self.has_place() && self.invitation.is_none() {
            // One who is at a table gets its panel instead.
            self.if_joined(|joined| joined.show_panel(true));
            cx.play.run(Command::CloseDialog);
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
