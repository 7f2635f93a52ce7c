//! What the client does with a table's messages.

use freecell_table::{Cause, Chat, Event, Farewell, Message, Phase, Run, View, table_id};

use super::entrance::open_friends_dialog;
use super::{Joined, SHORTEST_OUTAGE_MS, TableClient};
use crate::context::Context;
use crate::seat::Seat;
use crate::{Effect, News, Trouble, news};

const PAUSE_AFTER_REFUSAL_MS: u64 = 2_000;

impl TableClient {
    pub(super) fn receive(&mut self, message: &Message, cx: &mut Context) {
        let is_local = self.is_local();
        match &message.event {
            Event::Welcome { table, .. } => {
                let joined =
                    self.joined.get_or_insert(Joined { is_panel_open: true, ..Joined::default() });
                joined.has_additions = message.chat_ids.is_some();
                self.invitation.take_if(|invited| table_id(invited) == table_id(table));
                self.trouble = None;
            }
            Event::View(view) => self.if_joined(|joined| {
                let mut news = news::between(&joined.mirror.view, view, joined.mirror.me);
                news.extend(joined.note_outage(message.outage_ms.unwrap_or(0), cx));
                joined.on_view(view, is_local, cx);
                joined.tell(news, cx);
            }),
            Event::Chat(chat) => self.if_joined(|joined| joined.on_chat(chat, cx)),
            Event::Refused { reason } => {
                self.trouble = Some(Trouble::new(message.cause, reason));
                self.if_joined(|joined| {
                    joined.paused_until = Some(cx.now.steady_ms + PAUSE_AFTER_REFUSAL_MS);
                });
            }
            Event::Farewell { kind, reason } => {
                self.on_farewell(*kind, Trouble::new(message.cause, reason), cx);
            }
            Event::Board { .. } | Event::Edited { .. } | Event::Progress { .. } | Event::Pong => {}
        }
        self.settle_chat(message, cx);
        self.if_joined(|joined| joined.mirror.receive(&message.event));
    }

    fn on_farewell(&mut self, kind: Farewell, trouble: Trouble, cx: &mut Context) {
        let table = self.connection.link().map(str::to_owned);
        self.disconnect(cx);
        open_friends_dialog(cx);
        if kind == Farewell::Version {
            // The tab keeps its seat, for the reload to resume.
            self.trouble = Some(Trouble::Cause(Cause::OtherVersion));
            return;
        }
        self.forget_tabs_table(cx);
        let is_seat_lost = matches!(kind, Farewell::Unknown | Farewell::Gone);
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
            self.trouble = Some(Trouble::Cause(Cause::NoMember));
            return;
        }
        self.trouble = Some(trouble);
        if is_seat_lost {
            self.invitation = table.filter(|_| kind == Farewell::Unknown);
        }
    }
}

impl Joined {
    fn on_chat(&mut self, chat: &Chat, cx: &mut Context) {
        if chat.member != self.mirror.me && !self.muted.contains(&chat.member) {
            self.unread += usize::from(!self.is_panel_open);
            if cx.play().settings().speak_chat {
                cx.effects.push(Effect::Announce(vec![News::Chat(chat.clone())]));
            }
        }
    }

    fn on_view(&mut self, new: &View, is_local: bool, cx: &mut Context) {
        let me = self.mirror.me;
        self.clock_lead = new.now as i64 - cx.now.steady_ms as i64;
        self.looking_at = self.looking_at.filter(|&id| new.is_seated(id));
        let run = new.member(me).and_then(|member| member.run);
        let has_just_resigned = self.mirror.is_racing() && matches!(run, Some(Run::Resigned(_)));
        match (self.mirror.view.phase, new.phase) {
            (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) if run.is_some() => {
                self.looking_at = Some(me);
                cx.effects.extend(self.is_panel_open.then_some(Effect::UncoverBoard));
            }
            (Phase::Racing { .. }, Phase::Open) => {
                // A resumed race against bots can begin and end within one step.
                cx.effects.retain(|effect| !matches!(effect, Effect::UncoverBoard));
                self.show_panel(true);
            }
            // The panel has the button that ends the race.
            (_, Phase::Racing { .. }) if is_local && has_just_resigned => self.show_panel(true),
            _ => {}
        }
    }

    fn note_outage(&mut self, total_ms: u64, cx: &Context) -> Option<News> {
        let ms = total_ms.saturating_sub(std::mem::replace(&mut self.outage_ms, total_ms));
        (ms >= SHORTEST_OUTAGE_MS).then(|| {
            self.outage_ended_at = Some(cx.now.steady_ms);
            News::OutageSkipped { ms }
        })
    }

    fn tell(&mut self, news: Vec<News>, cx: &mut Context) {
        if !news.is_empty() {
            self.latest_news.clone_from(&news);
            cx.effects.push(Effect::Announce(news));
        }
    }
}
