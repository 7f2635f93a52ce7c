//! Requests and replies on their way, which may be late, lost, repeated or out of order.

use freecell_account::Request;
use freecell_app::{Chunk, Event, Post, Ticket};

use super::checks::check_sign;
use super::world::World;
use crate::support::{Answer, Tab, read};

pub struct Message {
    tab: usize,
    device: usize,
    ticket: Ticket,
    contents: Contents,
}

enum Contents {
    /// With the cookie of the moment at which it left.
    Request(Post, String),
    Response(Answer),
}

impl Message {
    pub fn take_requests(tab: usize, device: usize, page: &mut Tab) -> Vec<Message> {
        let cookie = page.browser.cookie.borrow();
        let message = |(ticket, post)| Message {
            tab,
            device,
            ticket,
            contents: Contents::Request(post, cookie.clone()),
        };
        page.posts.drain(..).map(message).collect()
    }
}

impl World {
    /// Takes any message one stage further, or does it some harm.
    pub fn move_message(&mut self) {
        if self.network.is_empty() {
            return;
        }
        let index = self.below(self.network.len());
        let message = self.network.remove(index);
        let Message { tab, ticket, .. } = message;
        match (self.below(10), &message.contents) {
            (0 | 1, contents) => {
                self.note(if let Contents::Response(_) = contents {
                    "lost reply"
                } else {
                    "lost request"
                });
                return self.tell(tab, Event::Posted(ticket, None));
            }
            (2, Contents::Request(post, cookie)) => {
                self.note("repeated request");
                self.serve(post, cookie);
            }
            (2, Contents::Response(answer)) => {
                self.note("repeated reply");
                self.tell(tab, Event::Posted(ticket, Some(answer.reply.clone())));
                return self.network.push(message);
            }
            (3, _) => {
                self.note("timeout");
                self.tell(tab, Event::Posted(ticket, None));
                // A request that the page has given up on may yet arrive.
                if let Contents::Request(..) = message.contents {
                    self.network.push(Message { tab: 0, ..message });
                }
                return;
            }
            _ => {}
        }
        self.pass_on(message);
    }

    /// A spell of good connection for one tab.
    pub fn sync_well(&mut self, tab: usize) {
        self.trace(|| "sync".to_owned());
        self.need_chunk(tab, Chunk::Online);
        self.with_page(tab, |page| page.send(Event::Online));
        self.finish_work(tab);
        if self.tabs[tab].is_alone {
            check_sign(&self.tabs[tab].page, &self.server.accounts);
        }
    }

    pub fn finish_work(&mut self, tab: usize) {
        let id = self.tabs[tab].id;
        for _ in 0..500 {
            if !self.tabs[tab].page.ledger_jobs.is_empty() {
                self.with_page(tab, Tab::do_ledger_job);
            } else if let Some(index) = self.network.iter().position(|each| each.tab == id) {
                let message = self.network.remove(index);
                self.pass_on(message);
            } else {
                return;
            }
        }
        panic!("tab {id} would work for ever");
    }

    /// Everything that is on its way arrives, and every tab finishes its work.
    pub fn empty_network(&mut self) {
        for message in std::mem::take(&mut self.network) {
            self.pass_on(message);
        }
        for tab in 0..self.tabs.len() {
            self.finish_work(tab);
        }
        self.network.clear();
    }

    fn pass_on(&mut self, message: Message) {
        match message.contents {
            Contents::Request(ref post, ref cookie) => {
                let contents = Contents::Response(self.serve(post, cookie));
                self.network.push(Message { contents, ..message });
            }
            Contents::Response(answer) => {
                let reply = self.devices[message.device].receive(answer);
                self.tell(message.tab, Event::Posted(message.ticket, Some(reply)));
            }
        }
    }

    fn serve(&mut self, post: &Post, cookie: &str) -> Answer {
        let answer = self.server.accounts.answer(cookie, post);
        self.trace(|| {
            let Post { account, body, .. } = post;
            format!("   {account} {body}\n   answered {}", answer.reply.body)
        });
        if matches!(read(post), Request::EraseStatistics) && answer.reply.status == 200 {
            self.note("reset of statistics");
            self.checks.allow_reset(&post.account);
        }
        self.checks.look_at_server(&self.server.accounts);
        answer
    }

    fn tell(&mut self, id: usize, event: Event) {
        if let Some(tab) = self.tabs.iter().position(|tab| tab.id == id) {
            self.with_page(tab, |page| page.send(event));
        }
    }
}
