//! Sending chat, so that each message arrives once or is handed back.

use freecell_table::{AnyRequest, Cause, Event, Message, Request, limits};

use super::TableClient;
use crate::context::Context;
use crate::unsent_chat::Line;
use crate::{Effect, Trouble};

impl TableClient {
    pub(super) fn say(&mut self, text: String, cx: &mut Context) {
        if text.trim().is_empty() {
            return;
        }
        // One that a server would not even read gets no answer, and would hold up all the rest.
        let is_too_long = text.chars().count() > limits::CHAT_CHARS;
        self.trouble = is_too_long.then_some(Trouble::Cause(Cause::BadChat));
        if self.joined.is_some() && !is_too_long {
            self.unsent_chat.add(self.rng.next_u32(), text, cx.storage());
        } else {
            cx.effects.push(Effect::ReturnChat(text));
        }
    }

    pub(super) fn send_chat(&mut self, cx: &mut Context) {
        let joined = self.joined.as_ref().filter(|joined| joined.paused_until.is_none());
        let Some(joined) = joined.filter(|_| self.connection.is_open()) else { return };
        let Some(Line { id, text, .. }) = self.unsent_chat.next_to_send(cx.storage()) else {
            return;
        };
        match joined.has_additions {
            true => self.send(AnyRequest::Say { id, text }, cx),
            false => self.send(Request::Chat { text }, cx),
        }
    }

    /// Acts on what a message says of the line that was sent.
    pub(super) fn settle_chat(&mut self, message: &Message, cx: &mut Context) {
        let Some(joined) = &self.joined else { return };
        let is_meant = |line: &Line| match &message.chat_ids {
            Some(ids) => ids.contains(&line.id),
            // An older server could take it twice, so after any doubt the player decides.
            None => !joined.has_additions && line.was_sent,
        };
        let unsent = &mut self.unsent_chat;
        match &message.event {
            Event::Chat(chat) if chat.member == joined.mirror.me => {
                unsent.remove(is_meant, cx.storage());
            }
            Event::Welcome { .. } if joined.has_additions => {
                unsent.remove(is_meant, cx.storage());
                unsent.send_again();
            }
            Event::Welcome { .. } | Event::Refused { .. } => {
                unsent.hand_back(is_meant, cx);
                // A refusal that names no line, such as for haste, may still have been for it.
                unsent.send_again();
            }
            _ => {}
        }
    }
}
