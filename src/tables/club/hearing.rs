//! What the page does with a table's events.

use freecell_table::{Event, Farewell, Mirror, Phase, Run, View};

use super::{Club, LAST_PLACE};
use crate::platform::network::SocketEvent;
use crate::platform::storage::{self, Area};
use crate::platform::{self, time};
use crate::saves::Store;
use crate::speech::announce;
use crate::tables::line::{Line, REMOTE};
use crate::tables::news;

const PAUSE_AFTER_REFUSAL_MS: u64 = 2_000;

impl Club {
    pub fn hear(&mut self, event: SocketEvent) {
        let Line::Remote(remote) = &mut self.line else { return };
        match event {
            SocketEvent::Opened => remote.greet(),
            SocketEvent::Closed => remote.lose(),
            SocketEvent::Said(text) => match serde_json::from_str(&text) {
                // A server that is full for now still keeps the place of one who was at a table.
                Ok(Event::Farewell { kind: Farewell::Refused, reason })
                    if remote.greeting.name.is_none() =>
                {
                    remote.lose();
                    self.problem = reason;
                }
                Ok(event) => {
                    remote.heard(&event);
                    self.receive(&event);
                }
                Err(_) => remote.lose(),
            },
        }
        self.check_line();
    }

    pub(super) fn receive(&mut self, event: &Event) {
        match event {
            Event::Welcome { .. } => self.welcome(),
            Event::View(view) => self.follow(view),
            Event::Chat(chat)
                if self.mirror.as_ref().is_some_and(|mirror| mirror.me == chat.member) =>
            {
                self.unconfirmed_chat = None;
            }
            Event::Chat(chat) if !self.muted.contains(&chat.member) => {
                self.unread += usize::from(!self.is_panel_open);
                if self.speaks_chat {
                    announce(&mut self.news, format!("{}: {}", chat.name, chat.text));
                }
            }
            Event::Refused { reason } => {
                self.problem.clone_from(reason);
                self.returned_chat = self.unconfirmed_chat.take();
                self.paused_until = Some(time::steady_clock() + PAUSE_AFTER_REFUSAL_MS);
            }
            Event::Farewell { kind, reason } => {
                if matches!(kind, Farewell::Unknown | Farewell::Gone) {
                    if self
                        .earlier_place()
                        .is_some_and(|place| place.table.as_ref() == self.table())
                    {
                        storage::write_setting(LAST_PLACE, "");
                    }
                    self.invitation = self.table().cloned().filter(|_| *kind == Farewell::Unknown);
                }
                let place = Area::Session.get(REMOTE).filter(|_| *kind == Farewell::Version);
                self.hang_up();
                // The reload that it asks for then resumes.
                place.map(|place| Area::Session.set(REMOTE, &place));
                (self.problem, self.has_bad_news) = (reason.clone(), true);
                self.needs_reload = *kind == Farewell::Version;
            }
            _ => {}
        }
        if let Some(mirror) = &mut self.mirror {
            mirror.receive(event);
        }
    }

    fn welcome(&mut self) {
        if self.mirror.is_none() {
            (self.mirror, self.invitation) = (Some(Mirror::default()), None);
            self.open_panel(true);
        }
        self.problem.clear();
        if let Some(place) = Area::Session.get(REMOTE) {
            storage::write_setting(LAST_PLACE, &place);
        }
    }

    fn follow(&mut self, new: &View) {
        self.clock_lead = new.now as i64 - time::steady_clock() as i64;
        let Some(Mirror { me, view: old, .. }) = &self.mirror else { return };
        let (me, words) = (*me, news::between(old, new, *me));
        self.looking_at = self.looking_at.filter(|&id| new.is_seated(id));
        let run = new.member(me).and_then(|member| member.run);
        let (is_racer, has_resigned) = (run.is_some(), matches!(run, Some(Run::Resigned(_))));
        match (old.phase, new.phase) {
            (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) if is_racer => {
                self.looking_at = Some(me);
                self.is_panel_open &= platform::page::is_wide() || platform::focus::is_typing();
            }
            (Phase::Racing { .. }, Phase::Open) => self.open_panel(true),
            // It has the button that ends the race.
            (_, Phase::Racing { .. }) if self.is_local() && self.is_racing() && has_resigned => {
                self.open_panel(true);
            }
            _ => {}
        }
        if !words.is_empty() {
            self.notice.clone_from(&words);
            announce(&mut self.news, words);
        }
    }
}
