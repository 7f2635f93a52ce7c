//! Chat, in which each message is taken only once.

use super::Table;
use super::text::one_line;
use crate::{Chat, Event, MemberId, Refusal, limits};

/// A page has one message on its way at a time, but a seat may pass between tabs.
const IDS_KEPT: usize = 8;

impl Table {
    pub(super) fn chat(&mut self, sender: MemberId, id: u32, text: &str) -> Result<(), Refusal> {
        let text = one_line(text, limits::CHAT_CHARS).ok_or(Refusal::BadChat)?;
        let member = self.member_mut(sender)?;
        // The first has been answered on this connection, or named in its welcome.
        if member.chat_ids.contains(&id) {
            return Ok(());
        }
        member.chat_ids.push(id);
        member.chat_ids.drain(..member.chat_ids.len().saturating_sub(IDS_KEPT));
        let chat = Chat { member: sender, name: member.name.to_string(), text };
        self.has_changed = true;
        self.chat.push(chat.clone());
        self.chat.drain(..self.chat.len().saturating_sub(limits::CHAT_KEPT));
        self.send(self.present(|_| true), Event::Chat { id, chat });
        Ok(())
    }
}
