//! The link that admits newcomers: the table's id and, once it has been renewed, `-` and a code.

use super::Table;
use crate::{Farewell, Greeting, MemberId, Refusal};

const CODE_CHARS: std::ops::RangeInclusive<usize> = 16..=32;

/// The part of a link that every renewal keeps.
pub fn table_id(link: &str) -> &str {
    link.split_once('-').map_or(link, |(id, _)| id)
}

impl Table {
    /// [`Table::join`] for one who comes by a link. A member may come by any that the table has had.
    pub fn greet(
        &mut self,
        greeting: &Greeting,
        key: &str,
        now: u64,
    ) -> Result<MemberId, Farewell> {
        let Greeting { table, name, sits, .. } = greeting;
        let is_member = self.members.iter().any(|member| member.key.as_deref() == Some(key));
        if !is_member && table.as_ref().is_some_and(|link| *link != self.link()) {
            let cause = Refusal::OldLink;
            // One who gives a name may still have a place here, under another secret.
            return Err(if name.is_some() {
                Farewell::Refused { cause }
            } else {
                Farewell::Gone { cause }
            });
        }
        self.join(key, name.as_deref(), *sits, now).map_err(|refusal| match refusal {
            Refusal::NoMember => Farewell::Unknown,
            cause => Farewell::Refused { cause },
        })
    }

    pub(super) fn link(&self) -> String {
        self.code.as_ref().map_or_else(|| self.id.clone(), |code| format!("{}-{code}", self.id))
    }

    pub(super) fn renew_link(&mut self, code: String, now: u64) -> Result<(), Refusal> {
        if !CODE_CHARS.contains(&code.len()) || !code.bytes().all(|digit| digit.is_ascii_hexdigit())
        {
            return Err(Refusal::BadLink);
        }
        self.code = Some(code);
        // A welcome is how a page learns the link, and it expects the boards next.
        let everyone = self.present(|_| true);
        for &member in &everyone {
            self.send_welcome(member);
        }
        self.send_view(now);
        self.send_boards(everyone);
        Ok(())
    }
}
