//! The way to a table: the host's answer, invitations, the Friends dialog and the address bar.

use freecell_play::{Command, Dialog, Event, Storage};
use freecell_table::table_id;

use super::TableClient;
use crate::context::Context;
use crate::seat::Seat;
use crate::{Effect, Host};

impl TableClient {
    pub(super) fn knows_host(&self) -> bool {
        matches!(self.host, Some(Host::Server { .. } | Host::Static))
    }

    pub(super) fn learn_of_host(&mut self, host: Host, cx: &mut Context) {
        match host {
            Host::Server { has_accounts, .. } => cx.step_play(Event::HostAnswered { has_accounts }),
            Host::Static => cx.step_play(Event::HostAnswered { has_accounts: false }),
            // An earlier request may fail after a later one has succeeded.
            Host::Unreachable if self.knows_host() => return,
            Host::Unreachable => {}
        }
        self.host = Some(host);
    }

    /// A link to the table that the player is already at needs no answer.
    pub(super) fn invite(&mut self, table: String, cx: &mut Context) {
        // One who is still asking to be let in may have been given a newer link.
        let present = self.connection.link().filter(|&link| link == table || self.has_place());
        let is_new = !table.is_empty() && present.map(table_id) != Some(table_id(&table));
        self.invitation = is_new.then_some(table);
        // The page empties the fragment when it reads a link.
        self.in_address = None;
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
        if cx.play().dialog() != Some(&Dialog::Friends) {
            self.invitation = None;
        } else if self.has_place() && self.invitation.is_none() {
            // One who is at a table gets its panel instead.
            self.if_joined(|joined| joined.show_panel(true));
            cx.command_play(Command::CloseDialog);
        }

        let is_host_needed = matches!(cx.play().dialog(), Some(Dialog::Friends | Dialog::Account));
        if is_host_needed && !self.was_host_needed && self.host == Some(Host::Unreachable) {
            cx.effects.push(Effect::AskHost);
        }
        self.was_host_needed = is_host_needed;
    }

    pub(super) fn update_address(&mut self, cx: &mut Context) {
        let table = self.invitation.as_deref().or(self.connection.link());
        if table != self.in_address.as_deref() {
            self.in_address = table.map(str::to_owned);
            cx.effects.push(Effect::ShowInAddress(self.in_address.clone()));
        }
    }

    fn has_place(&self) -> bool {
        self.joined.is_some() || self.is_returning()
    }
}

pub fn open_friends_dialog(cx: &mut Context) {
    if cx.play().dialog() != Some(&Dialog::Friends) {
        cx.command_play(Command::OpenDialog(Dialog::Friends));
    }
}
