//! Sending chat, so that each message arrives once or is handed back.

use freecell_table::{Event, Refusal, Request, limits};

use super::unsent_chat::Line;
use super::{TableClient, TableError};
use crate::part::Context;

impl TableClient {
    pub(super) fn say(&mut self, cx: &mut Context) {
        let draft = &mut self.unsent_chat.draft;
        if draft.trim().is_empty() {
            return draft.clear();
        }
        // One that a server would not even read gets no answer, and would hold up all the rest.
        if draft.chars().count() > limits::CHAT_CHARS {
            self.error = Some(TableError::Refused(Refusal::BadChat));
        } else if self.joined.is_some() {
            self.error = None;
            self.unsent_chat.send_draft(cx.play.rng().next_u32(), cx.storage());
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
                unsent.hand_back(|line| Some(line.id) == *chat_id, cx.storage());
                // A refusal that names no line, such as for haste, may still have been for it.
                unsent.send_again();
            }
            _ => {}
        }
    }
}
