//! What the client does with a table's events.

use freecell_table::{Chat, Event, Farewell, Phase, Refusal, View, table_id};

use super::entrance::open_friends_dialog;
use super::seat::Seat;
use super::{Joined, Notice, SHORTEST_OUTAGE_MS, TableClient, TableError, error, notice};
use crate::Effect;
use crate::part::Context;

const PAUSE_AFTER_REFUSAL_MS: u64 = 2_000;

impl TableClient {
    pub(super) fn receive(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Welcome { table, .. } => {
                if self.joined.is_none() {
                    self.joined = Some(Joined { is_panel_open: true, ..Joined::default() });
                }
                if self.invitation.as_deref().map(table_id) == Some(table_id(table)) {
                    self.invitation = None;
                }
                self.error = None;
            }
            Event::View(view) => {
                let Some(joined) = &mut self.joined else { return };
                let mut notices = notice::between(&joined.mirror.view, view, joined.mirror.me);
                let ms = view.outage_ms.saturating_sub(joined.mirror.view.outage_ms);
                if ms >= SHORTEST_OUTAGE_MS {
                    joined.outage_ended_at = Some(cx.now.steady_ms);
                    notices.push(Notice::OutageSkipped { ms });
                }
                joined.on_view(view, cx);
                if matches!(self.error, Some(TableError::Refused(cause)) if !error::still_holds(cause, view, joined.mirror.me))
                {
                    self.error = None;
                }
                if view.host != joined.mirror.me {
                    joined.latest_notices.retain(|notice| *notice != Notice::YouAreHost);
                }
                if !notices.is_empty() {
                    self.to_speak.extend_from_slice(&notices);
                    joined.latest_notices = notices;
                }
            }
            Event::Chat { chat, .. } => self.on_chat(chat, cx),
            Event::Refused { cause, .. } => {
                self.error = Some(TableError::Refused(*cause));
                self.if_joined(|joined| {
                    joined.paused_until = Some(cx.now.steady_ms + PAUSE_AFTER_REFUSAL_MS);
                });
            }
            Event::Farewell(farewell) => self.on_farewell(*farewell, cx),
            Event::Board { .. } | Event::Edited { .. } | Event::Progress { .. } | Event::Pong => {}
        }
        // A race against the computer has no panel.
        if self.is_local() {
            self.if_joined(|joined| joined.show_panel(false));
        }
        self.settle_chat(event, cx);
        self.if_joined(|joined| joined.mirror.receive(event));
    }

    fn on_farewell(&mut self, farewell: Farewell, cx: &mut Context) {
        let table = self.connection.link().map(str::to_owned);
        self.disconnect(cx);
        open_friends_dialog(cx);
        if farewell == Farewell::Version {
            // The tab keeps its seat, for the reload to resume.
            self.error = Some(TableError::Refused(Refusal::OtherVersion));
            return;
        }
        self.forget_tabs_table(cx);
        let is_seat_lost = matches!(farewell, Farewell::Unknown | Farewell::Gone { .. });
        let last_table = Seat::last_in_browser(cx.storage()).map(|seat| seat.table);
        if is_seat_lost && table.is_some() && last_table == table {
            Seat::forget_last(cx.storage(), &cx.storage().owner);
        }
        // Beside an invitation to another table, it would seem to be about that one.
        let invited_to = self.invitation.as_deref().map(table_id);
        if invited_to.is_some() && invited_to != table.as_deref().map(table_id) {
            return;
        }
        if is_seat_lost && self.invitation.is_some() && self.invitation != table {
            // The player has come by a newer link to the same table, which may admit them.
            self.error = Some(TableError::Refused(Refusal::NoMember));
            return;
        }
        self.error = Some(TableError::Refused(farewell.cause()));
        if is_seat_lost {
            self.invitation = table.filter(|_| farewell == Farewell::Unknown);
        }
    }

    fn on_chat(&mut self, chat: &Chat, cx: &Context) {
        let Some(joined) = &mut self.joined else { return };
        if chat.member == joined.mirror.me || joined.muted.contains(&chat.member) {
            return;
        }
        if !joined.is_panel_open {
            joined.unread += 1;
        }
        if cx.play.settings().speak_chat {
            self.to_speak.push(Notice::Chat(chat.clone()));
        }
    }
}

impl Joined {
    fn on_view(&mut self, new: &View, cx: &mut Context) {
        let me = self.mirror.me;
        self.clock_lead = new.now as i64 - cx.now.steady_ms as i64;
        self.looking_at = self.looking_at.filter(|&id| new.is_seated(id));
        let run = new.member(me).and_then(|member| member.run);

        match (self.mirror.view.phase, new.phase) {
            (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) if run.is_some() => {
                self.looking_at = Some(me);
                if self.is_panel_open {
                    cx.effects.push(Effect::UncoverBoard);
                }
            }
            (Phase::Racing { .. }, Phase::Open) => {
                self.show_panel(true);
            }
            _ => {}
        }
    }
}
