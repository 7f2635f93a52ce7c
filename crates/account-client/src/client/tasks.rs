//! What the player asks of the account.

use freecell_account::{
    ChangePassword, Create, Delete, EraseStatistics, Export, KeepStatistics, Marked, Recover,
    RenewCode, SignIn, SignOut,
};
use freecell_play::{Command, Dialog, Event, Owner, Remark, SyncEvent};

use super::credentials::Stage;
use super::statistics::AccountLedger;
use super::{AccountClient, Request};
use crate::context::Context;
use crate::{Effect, Outcome, Post, Reply, Saved, Task, TaskError, TaskId, Trouble, http, keys};

pub struct RunningTask {
    pub id: TaskId,
    /// Whose data was open when it began. It must not touch an account that is opened later.
    pub owner: Owner,
    pub task: Task,
    pub stage: Stage,
}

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

/// A task that waits until the browser and the account are in step, or have failed to get so.
pub enum Waiting {
    ToRequest(RunningTask),
    ToFinish(TaskId),
}

pub fn finish(id: TaskId, result: Result<(), TaskError>, cx: &mut Context) {
    cx.effects.push(Effect::Finished(id, result.map(|()| Outcome::Done)));
}

/// A remark closes the Account dialog, unless that has an error to show.
pub fn end_task(
    id: TaskId,
    result: Result<(), TaskError>,
    remark: Option<Remark>,
    cx: &mut Context,
) {
    if let Some(remark) = remark.filter(|_| result.is_ok()) {
        // The player may have gone on to another dialog while the server was answering.
        if cx.play().dialog() == Some(&Dialog::Account) {
            cx.send(Event::Command(Command::CloseDialog));
        }
        cx.sync(SyncEvent::Remark(remark));
    }
    finish(id, result, cx);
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
        if let Err(error) = self.continue_task(running, reply, cx) {
            finish(id, Err(error), cx);
        }
    }

    pub(super) fn request(&mut self, running: RunningTask, cx: &mut Context) {
        let (id, owner, nobody) = (running.id, &running.owner, &Owner::default());
        let needs_storage = match running.task {
            Task::SignOut { .. } | Task::HideGames => {
                self.session.status(cx.play()).saved != Saved::InAccount
            }
            Task::LeaveAccount | Task::Delete { keeps_data: true, .. } => true,
            _ => false,
        };
        if let Some(error) = cx.own().trouble()
            && needs_storage
            && *owner == self.session.owner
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
            Task::KeepStatistics(keep) => Post::new(owner, &http::marked(KeepStatistics { keep })),
            Task::EraseStatistics => Post::new(owner, &EraseStatistics {}),
            Task::LeaveAccount => return self.leave(running, true, Remark::AccountLeft, cx),
            Task::SettleLeftGames { owner, keeps_data } => {
                return self.settle_left_games(id, owner, keeps_data, cx);
            }
        };
        self.post(post, Request::Task(Box::new(running)), cx);
    }

    /// Unless it fails, the task has finished or is waiting for something else.
    fn continue_task(
        &mut self,
        running: RunningTask,
        reply: Option<Reply>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let (id, owner) = (running.id, &running.owner);
        let is_open = *owner == self.session.owner;
        match running.task {
            Task::SignIn { .. } => self.end_signing_in(&running, reply, cx)?,
            Task::Create { .. } | Task::Recover { .. } => {
                self.continue_entering(running, reply, cx)?;
            }
            Task::ChangePassword { .. } => self.continue_changing_password(running, reply, cx)?,
            Task::RenewCode { .. } => self.end_renewing_code(&running, reply, cx)?,
            Task::Delete { keeps_data, .. } => {
                self.continue_deleting(running, keeps_data, reply, cx)?;
            }
            Task::SignOut { everywhere } => {
                let signed_out = self.sign_out(owner, everywhere, reply, cx);
                end_task(id, signed_out, Some(Remark::SignedOut), cx);
            }
            Task::HideGames => finish(id, self.sign_out(owner, false, reply, cx), cx),
            Task::Export => {
                let backup = http::read::<Export>(reply).map_err(Trouble::from)?;
                cx.effects.push(Effect::Finished(id, Ok(Outcome::Exported(backup))));
            }
            Task::KeepStatistics(_) => {
                let Marked { message, marks } =
                    http::read::<Marked<KeepStatistics>>(reply).map_err(Trouble::from)?;
                if is_open {
                    self.session.record.keeps_statistics = message.is_kept;
                    let ledger = AccountLedger::new(message, &marks);
                    self.merge_statistics(ledger, Some(Waiting::ToFinish(id)), cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::EraseStatistics => {
                http::read::<EraseStatistics>(reply).map_err(Trouble::from)?;
                if is_open {
                    // The next exchange notes the reset, as on any other device.
                    self.erase_own_statistics(id, cx);
                } else {
                    finish(id, Ok(()), cx);
                }
            }
            Task::LeaveAccount | Task::SettleLeftGames { .. } => {
                unreachable!("it makes no request")
            }
        }
        Ok(())
    }
}
