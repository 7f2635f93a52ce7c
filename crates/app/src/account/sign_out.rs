//! Signing out. It takes effect in this browser at once. The account then gets what was unsent, and
//! last the session is ended, since the server takes nothing after that.

use crate::{LedgerError, LedgerJob, Owner, Post, Remark, Response};
use freecell_account::{Request, ShareFacts, limits};

use super::keys::LEAVING_KEY;
use super::record::Cursor;
use super::running::{RunningTask, end_task, finish};
use super::{AccountClient, LedgerWork, Purpose, Task, TaskError, TaskId, http};
use crate::part::Context;

/// A session that is still to be ended on the server.
pub struct Leaving {
    owner: Owner,
    /// The task of Sign out everywhere, which ends with the server's answer.
    everywhere: Option<TaskId>,
}

impl AccountClient {
    /// Whatever does not reach the account stays in its part of the browser.
    pub(super) fn sign_out(&mut self, running: RunningTask, cx: &mut Context) {
        let RunningTask { id, owner, task, .. } = running;
        // Another tab may have signed out.
        let is_open = self.has_account() && owner == self.session.owner;
        if is_open {
            let last_exchange = self.session.has_changes(cx.play).then(|| self.prepare(cx.play).0);
            let (has_lines, cursor) = (self.keeps_statistics(), self.session.record.facts);
            self.close_account(&owner, cx);
            // Without it, this tab still tries once.
            let _ = cx.store().set(LEAVING_KEY, owner.tag());
            if let Some(post) = last_exchange {
                self.post(post, Purpose::LastExchange, cx);
            }
            if has_lines {
                let jobs = vec![LedgerJob::Read { ledger: owner.unsent_ledger() }];
                self.work_on_ledgers(jobs, LedgerWork::ReadLastLines(owner.clone(), cursor), cx);
            }
        }
        let everywhere = matches!(task, Task::SignOut { everywhere: true }).then_some(id);
        if everywhere.is_none() {
            let remark = matches!(task, Task::SignOut { .. }).then_some(Remark::SignedOut);
            end_task(id, Ok(()), remark, cx);
        }
        if is_open || everywhere.is_some() {
            self.leaving.push(Leaving { owner, everywhere });
        }
    }

    pub(super) fn send_last_lines(
        &mut self,
        owner: Owner,
        Cursor { epoch, seen, .. }: Cursor,
        unsent: Result<String, LedgerError>,
        cx: &mut Context,
    ) {
        let unsent = unsent.unwrap_or_default();
        let facts = unsent.lines().filter(|line| limits::is_fact(line));
        let lines: Vec<String> = facts.take(limits::FACTS_AT_ONCE).map(str::to_owned).collect();
        if !lines.is_empty() {
            let sent = LedgerJob::Remove { ledger: owner.unsent_ledger(), lines: lines.join("\n") };
            let post = Post::new(&owner, &Request::ShareFacts(ShareFacts { epoch, seen, lines }));
            self.post(post, Purpose::LastLines(sent), cx);
        }
    }

    /// Lines that the account has taken count as sent, or they would outlast a reset.
    pub(super) fn end_last_lines(
        &mut self,
        sent: LedgerJob,
        response: Option<Response>,
        cx: &mut Context,
    ) {
        if http::read_facts(response).is_ok_and(|facts| facts.lines.is_some()) {
            self.work_on_ledgers(vec![sent], LedgerWork::RemoveLastLines, cx);
        }
    }

    /// Ends the sessions that this tab has left, once their data has gone or the page may close.
    pub(super) fn end_left_sessions(&mut self, may_close: bool, cx: &mut Context) {
        let is_sending =
            self.requests.any(|each| matches!(each, Purpose::LastExchange | Purpose::LastLines(_)))
                || self.ledger_work.any(|each| matches!(each, LedgerWork::ReadLastLines(..)));
        if may_close || !is_sending {
            for leaving in std::mem::take(&mut self.leaving) {
                // After a new sign-in, the cookie is another session's.
                if !self.has_account() {
                    self.end_session(leaving, cx);
                } else if let Some(id) = leaving.everywhere {
                    finish(id, Err(TaskError::SignedOutOnlyHere), cx);
                }
            }
        }
    }

    /// The stored session that is still to be ended, while nobody is signed in.
    pub(super) fn stored_leaving(&self, cx: &Context) -> Option<Leaving> {
        if self.has_account() || !self.leaving.is_empty() {
            return None;
        }
        let owner = Owner::read(cx.store(), LEAVING_KEY);
        owner.account().is_some().then_some(Leaving { owner, everywhere: None })
    }

    /// Only the server can remove the cookie.
    pub(super) fn end_session(&mut self, leaving: Leaving, cx: &mut Context) {
        let request = Request::SignOut { everywhere: leaving.everywhere.is_some() };
        self.post(Post::new(&leaving.owner, &request), Purpose::EndSession(leaving), cx);
    }
}

impl Leaving {
    pub(super) fn receive(self, response: Option<Response>, cx: &mut Context) {
        let result = http::read_done(response);
        let has_ended = result.as_ref().err().is_none_or(|error| error.is_signed_out());
        if has_ended && Owner::read(cx.store(), LEAVING_KEY) == self.owner {
            cx.store().remove(LEAVING_KEY);
        }
        if let Some(id) = self.everywhere {
            let result = result.map_err(|_| TaskError::SignedOutOnlyHere);
            end_task(id, result, Some(Remark::SignedOut), cx);
        }
    }
}
