//! A task that is under way, and how it ends.

use crate::{Command, Dialog, Effect, Owner, Remark};
use freecell_account::Welcome;

use super::{AccountError, Outcome, Task, TaskError, TaskId};
use crate::part::Context;

pub struct RunningTask {
    pub id: TaskId,
    /// Whose data was open when it began. It must not touch an account that is opened later.
    pub owner: Owner,
    pub task: Task,
    pub stage: Stage,
}

/// Which of a task's requests is under way.
pub enum Stage {
    /// Its own. `was_in_doubt` tells whether an earlier attempt may have taken effect.
    First { was_in_doubt: bool },
    /// One that shows whether the first has worked, in spite of this error.
    Checking(AccountError),
    /// It has, but its recovery code never came. This one asks for another.
    Renewing(Welcome),
}

/// A task that waits until the browser and the account are in step, or have failed to get so.
pub enum Waiting {
    ToRequest(RunningTask),
    ToFinish(TaskId),
}

pub fn finish(id: TaskId, result: Result<(), TaskError>, cx: &mut Context) {
    cx.effects.push(Effect::FinishTask(id, result.map(|()| Outcome::Done)));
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
        if cx.play.dialog() == Some(&Dialog::Account) {
            cx.play.run(Command::CloseDialog);
        }
        cx.play.tell(remark);
    }
    finish(id, result, cx);
}
