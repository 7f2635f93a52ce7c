//! What the player asks of the account. A task makes at most one request of its own.

use freecell_account::{
    ChangePassword, Create, Delete, EraseStatistics, Export, KeepStatistics, Recover, RenewCode,
    SignIn, SignOut,
};
use freecell_play::{Command, Dialog, Event, Owner, Remark, SyncEvent};

use super::owner::Departure;
use super::{AccountClient, Request};
use crate::context::Context;
use crate::record::Cursor;
use crate::{Effect, Outcome, Post, Reply, Saved, Task, TaskError, TaskId, Trouble, http, keys};

pub struct RunningTask {
    id: TaskId,
    /// Whose data was open when it began. It must not touch an account that is opened later.
    owner: Owner,
    task: Task,
}

/// A task that waits until the browser and the account are in step, or have failed to get so.
pub enum Waiting {
    ToRequest(RunningTask),
    ToFinish(TaskId),
}

pub fn finish(id: TaskId, result: Result<(), TaskError>, cx: &mut Context) {
    cx.effects.push(Effect::Finished(id, result.map(|()| Outcome::Done)));
}

/// The player may have gone on to another dialog while the server was answering.
pub fn close_dialog(remark: Remark, cx: &mut Context) {
    if cx.play().dialog() == Some(&Dialog::Account) {
        cx.send(Event::Command(Command::CloseDialog));
    }
    cx.sync(SyncEvent::Remark(remark));
}

impl AccountClient {
    pub(super) fn start_task(&mut self, id: TaskId, task: Task, cx: &mut Context) {
        let running = RunningTask { id, owner: self.session.owner.clone(), task };
        match running.task {
            Task::SignIn { .. } | Task::Create { .. } | Task::Recover { .. } => {
                match keys::check_room(cx.store()) {
                    Ok(()) => self.request(running, cx),
                    Err(error) => finish(id, Err(TaskError::Storage(error)), cx),
                }
            }
            Task::EraseStatistics if !self.keeps_statistics() => self.erase_own_statistics(id, cx),
            // Another tab has just signed out, so there is nothing to send first.
            _ if !self.has_account() => self.request(running, cx),
            Task::ChangePassword { .. }
            | Task::RenewCode { .. }
            | Task::EraseStatistics
            | Task::LeaveAccount => self.request(running, cx),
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
        reply: Option<Reply>,
        cx: &mut Context,
    ) {
        let id = running.id;
        if let Err(trouble) = self.continue_task(running, reply, cx) {
            finish(id, Err(trouble.into()), cx);
        }
    }

    fn request(&mut self, running: RunningTask, cx: &mut Context) {
        let (id, owner, nobody) = (running.id, &running.owner, &Owner::default());
        if matches!(running.task, Task::SignOut { .. } | Task::HideGames)
            && let Some(error) = cx.own().trouble()
            && *owner == self.session.owner
            && self.session.status(cx.play()).saved != Saved::InAccount
        {
            return finish(id, Err(TaskError::MovesWouldBeLost(error)), cx);
        }
        let post = match running.task.clone() {
            Task::SignIn { username, password, .. } => {
                Post::new(nobody, &SignIn { username, password })
            }
            Task::Create { username, password, keeps_statistics, .. } => {
                Post::new(nobody, &Create { username, password, keeps_statistics })
            }
            Task::Recover { username, code, new_password, .. } => {
                Post::new(nobody, &Recover { username, code, password: new_password })
            }
            Task::ChangePassword { password, new_password } => {
                Post::new(owner, &ChangePassword { password, new_password })
            }
            Task::RenewCode { password } => Post::new(owner, &RenewCode { password }),
            Task::SignOut { everywhere } => Post::new(owner, &SignOut { everywhere }),
            Task::HideGames => Post::new(owner, &SignOut { everywhere: false }),
            Task::Delete { password, .. } => Post::new(owner, &Delete { password }),
            Task::Export => Post::new(owner, &Export {}),
            Task::KeepStatistics(keep) => Post::new(owner, &KeepStatistics { keep }),
            Task::EraseStatistics => Post::new(owner, &EraseStatistics {}),
            Task::LeaveAccount => {
                let (owner, remark) = (running.owner, Remark::AccountLeft);
                return self.leave(Departure { id, owner, keeps_data: true, remark }, cx);
            }
        };
        self.post(post, Request::Task(running), cx);
    }

    /// Unless it fails, the task has finished or is waiting for something else.
    fn continue_task(
        &mut self,
        RunningTask { id, owner, task }: RunningTask,
        reply: Option<Reply>,
        cx: &mut Context,
    ) -> Result<(), Trouble> {
        let is_open = owner == self.session.owner;
        match task {
            Task::SignIn { brings_data, .. }
            | Task::Create { brings_data, .. }
            | Task::Recover { brings_data, .. } => {
                self.enter(id, http::read::<SignIn>(reply)?, brings_data, cx);
            }
            Task::ChangePassword { .. } => {
                http::read::<ChangePassword>(reply)?;
                finish(id, Ok(()), cx);
            }
            Task::RenewCode { .. } => {
                let code = http::read::<RenewCode>(reply)?;
                if is_open {
                    self.session.show_code(code);
                }
                finish(id, Ok(()), cx);
            }
            Task::SignOut { everywhere } => {
                let signed_out = self.sign_out(&owner, everywhere, reply, cx);
                finish(id, signed_out.map(|()| close_dialog(Remark::SignedOut, cx)), cx);
            }
            Task::HideGames => finish(id, self.sign_out(&owner, false, reply, cx), cx),
            Task::Delete { keeps_data, .. } => {
                http::read::<Delete>(reply)?;
                self.leave(Departure { id, owner, keeps_data, remark: Remark::AccountDeleted }, cx);
            }
            Task::Export => {
                let backup = http::read::<Export>(reply)?;
                cx.effects.push(Effect::Finished(id, Ok(Outcome::Exported(backup))));
            }
            Task::KeepStatistics(_) => {
                let ledger = http::read::<KeepStatistics>(reply)?;
                if is_open {
                    self.session.record.keeps_statistics = ledger.is_kept;
                    self.merge_statistics(ledger, Some(Waiting::ToFinish(id)), cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::EraseStatistics => {
                let emptied = http::read::<EraseStatistics>(reply)?;
                if is_open {
                    self.session.record.facts = Cursor { epoch: emptied.epoch, seen: 0 };
                    self.erase_own_statistics(id, cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::LeaveAccount => unreachable!("it makes no request"),
        }
        Ok(())
    }
}
