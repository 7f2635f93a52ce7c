//! What the player asks of the account.

use crate::{Effect, Owner, Post, Remark, Response};
use freecell_account::{Refusal, Request};

use super::running::{RunningTask, Waiting, finish};
use super::{
    AccountClient, AccountError, Outcome, Purpose, Saved, Task, TaskError, TaskId, http, keys,
};
use crate::part::Context;

impl Task {
    /// Empty unless it is a way into an account.
    pub(crate) fn username(&self) -> &str {
        self.entry().map_or("", |(username, _)| username)
    }

    pub(crate) fn brings_data(&self) -> bool {
        self.entry().is_some_and(|(_, brings_data)| brings_data)
    }

    fn entry(&self) -> Option<(&str, bool)> {
        match self {
            Task::SignIn { username, brings_data, .. }
            | Task::Create { username, brings_data, .. }
            | Task::Recover { username, brings_data, .. } => Some((username, *brings_data)),
            _ => None,
        }
    }
}

impl AccountClient {
    pub(super) fn start_task(&mut self, id: TaskId, task: Task, cx: &mut Context) {
        if task.entry().is_some()
            && let Err(error) = keys::check_room(cx.store())
        {
            return finish(id, Err(TaskError::Storage(error)), cx);
        }
        let stage = self.note_start(&task, cx);
        let running = RunningTask { id, owner: self.session.owner.clone(), task, stage };
        match running.task {
            Task::SignIn { .. }
            | Task::Create { .. }
            | Task::Recover { .. }
            | Task::SettleLeftGames { .. } => self.request(running, cx),
            Task::EraseStatistics if !self.keeps_statistics() => self.erase_own_statistics(id, cx),
            // Another tab has just signed out, so there is nothing to send first.
            _ if !self.has_account() => self.request(running, cx),
            Task::ChangePassword { .. }
            | Task::RenewCode { .. }
            | Task::EraseStatistics
            | Task::LeaveAccount => self.request(running, cx),
            // They wait for the server only if it alone could keep the last moves.
            Task::SignOut { .. } | Task::HideGames if cx.own().store_error().is_none() => {
                self.request(running, cx);
            }
            // The account first gets what is unsent, and this browser what the task may erase.
            Task::SignOut { .. }
            | Task::HideGames
            | Task::Delete { .. }
            | Task::Export
            | Task::KeepStatistics(_) => self.start_exchange(Some(Waiting::ToRequest(running)), cx),
        }
    }

    pub(super) fn resume_tasks(
        &mut self,
        all: impl IntoIterator<Item = Waiting>,
        cx: &mut Context,
    ) {
        for waiting in all {
            match waiting {
                Waiting::ToRequest(running) => self.request(running, cx),
                Waiting::ToFinish(id) => finish(id, Ok(()), cx),
            }
        }
    }

    pub(super) fn receive_task_reply(
        &mut self,
        running: RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) {
        let id = running.id;
        if let Err(error) = self.continue_task(running, response, cx) {
            finish(id, Err(error), cx);
        }
    }

    pub(super) fn request(&mut self, running: RunningTask, cx: &mut Context) {
        let (id, owner, nobody) = (running.id, &running.owner, &Owner::default());
        let needs_storage = match running.task {
            Task::SignOut { .. } | Task::HideGames => {
                self.session.status(cx.play).saved != Saved::InAccount
            }
            Task::LeaveAccount | Task::Delete { keeps_data: true, .. } => true,
            _ => false,
        };
        if let Some(error) = cx.own().store_error()
            && needs_storage
            && *owner == self.session.owner
        {
            return finish(id, Err(TaskError::MovesWouldBeLost(error)), cx);
        }
        let post = match running.task.clone() {
            Task::SignIn { username, password, .. } => {
                Post::new(nobody, &Request::SignIn { username, password })
            }
            Task::Create { username, password, keeps_statistics, .. } => {
                Post::new(nobody, &Request::Create { username, password, keeps_statistics })
            }
            Task::Recover { username, code, new_password, .. } => {
                Post::new(nobody, &Request::Recover { username, code, new_password })
            }
            Task::ChangePassword { password, new_password } => {
                Post::new(owner, &Request::ChangePassword { password, new_password })
            }
            Task::RenewCode { password } => Post::new(owner, &Request::RenewCode { password }),
            Task::Delete { password, .. } => Post::new(owner, &Request::Delete { password }),
            Task::Export => Post::new(owner, &Request::Export),
            Task::KeepStatistics(keep) => Post::new(owner, &Request::KeepStatistics { keep }),
            Task::EraseStatistics => Post::new(owner, &Request::EraseStatistics),
            Task::SignOut { .. } | Task::HideGames => return self.sign_out(running, cx),
            Task::LeaveAccount => return self.leave(running, true, Remark::AccountLeft, cx),
            Task::SettleLeftGames { username, keeps_data } => {
                return self.settle_left_games(id, &username, keeps_data, cx);
            }
        };
        self.post(post, Purpose::Task(Box::new(running)), cx);
    }

    /// Unless it fails, the task has finished or is waiting for something else.
    fn continue_task(
        &mut self,
        running: RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let (id, owner) = (running.id, &running.owner);
        let is_open = *owner == self.session.owner;
        match running.task {
            Task::SignIn { .. } => self.end_signing_in(&running, response, cx)?,
            Task::Create { .. } | Task::Recover { .. } => {
                self.continue_entering(running, response, cx)?;
            }
            Task::ChangePassword { .. } => {
                self.continue_changing_password(running, response, cx)?;
            }
            Task::RenewCode { .. } => self.end_renewing_code(&running, response, cx)?,
            Task::Delete { keeps_data, .. } => {
                self.continue_deleting(running, keeps_data, response, cx)?;
            }
            // The next person at this browser must not get the download.
            Task::Export if !is_open => {
                return Err(AccountError::Refused(Refusal::SignedOut).into());
            }
            Task::Export => {
                let backup = http::read_backup(response)?;
                cx.effects.push(Effect::FinishTask(id, Ok(Outcome::Exported(backup))));
            }
            Task::KeepStatistics(_) => {
                let ledger = http::read_ledger(response)?;
                if is_open {
                    self.session.record.keeps_statistics = ledger.is_kept;
                    if !ledger.is_kept {
                        cx.play.forget_erasure_warning();
                    }
                    self.merge_statistics(ledger, Some(Waiting::ToFinish(id)), cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::EraseStatistics => {
                http::read_ledger(response)?;
                if is_open {
                    // The next exchange notes the reset, as on any other device.
                    self.erase_own_statistics(id, cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::SignOut { .. }
            | Task::HideGames
            | Task::LeaveAccount
            | Task::SettleLeftGames { .. } => {
                unreachable!("it makes no request of its own")
            }
        }
        Ok(())
    }
}
