//! Sending chat, so that each message arrives once or is handed back.

use freecell_table::{Event, Refusal, Request, limits};

use super::TableClient;
use crate::context::Context;
use crate::unsent_chat::Line;
use crate::{Effect, TableError};

impl TableClient {
    pub(super) fn say(&mut self, text: String, cx: &mut Context) {
        if text.trim().is_empty() {
            return;
        }
        // One that a server would not even read gets no answer, and would hold up all the rest.
        let is_too_long = text.chars().count() > limits::CHAT_CHARS;
        self.error = is_too_long.then_some(TableError::Refused(Refusal::BadChat));
        if self.joined.is_some() && !is_too_long {
            self.unsent_chat.add(self.rng.next_u32(), text, cx.storage());
        } else {
            cx.effects.push(Effect::ReturnChat(text));
        }
    }

    pub(super) fn send_chat(&mut self, cx: &mut Context) {
        let is_ready = self.joined.as_ref().is_some_and(|joined| joined.paused_until.is_none());
        if is_ready
            && self.connection.is_open()
            && let Some(Line { id, text }) = self.unsent_chat.next_to_send()
        {
            self.send(Request::Chat { id, text }, cx);
        }
    }

    /// Acts on what an event says of the line that was sent.
    pub(super) fn settle_chat(&mut self, event: &Event, cx: &mut Context) {
        let Some(joined) = &self.joined else { return };
        let unsent = &mut self.unsent_chat;
        match event {
            Event::Chat { id, chat } if chat.member == joined.mirror.me => {
                unsent.remove(|line| line.id == *id, cx.storage());
            }
            Event::Welcome { chat_ids, .. } => {
                unsent.remove(|line| chat_ids.contains(&line.id), cx.storage());
                unsent.send_again();
            }
            Event::Refused { chat_id, .. } => {
                unsent.hand_back(|line| Some(line.id) == *chat_id, cx);
                // A refusal that names no line, such as for haste, may still have been for it.
                unsent.send_again();
            }
            _ => {}
        }
    }
}
