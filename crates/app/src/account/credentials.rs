//! The tasks that change a password or a recovery code, or make or delete an account. A request
//! that gets no reply may have taken effect, so the client finds out, or else says that it could not.

use crate::{Owner, Post, Remark, Response};
use freecell_account::{Refusal, Request, Welcome};

use super::running::{RunningTask, Stage, finish};
use super::{AccountClient, AccountError, Change, Purpose, Task, TaskError, http, keys};
use crate::part::Context;

/// What a task that lets the player in does to the account, and the password that it leaves.
fn change_of(task: &Task) -> Option<(Change, String)> {
    match task {
        Task::Create { password, .. } => Some((Change::Created, password.clone())),
        Task::Recover { new_password, .. } => Some((Change::PasswordReset, new_password.clone())),
        _ => None,
    }
}

/// The error for a refusal, when this browser has not heard how a `change` ended.
fn refused(error: AccountError, change: Option<Change>) -> TaskError {
    let is_wrong =
        error.is(Refusal::WrongUsernameOrPassword) || error.is(Refusal::WrongUsernameOrCode);
    match is_wrong && change == Some(Change::PasswordReset) {
        true => TaskError::PerhapsReset(error),
        false => TaskError::Failed(error),
    }
}

/// The error of a task whose `first` request had no success, and whose check has had none either.
fn after_check(first: AccountError, check: &AccountError, change: Change) -> TaskError {
    match check.is(Refusal::WrongUsernameOrPassword) {
        true => refused(first, Some(change)),
        false => TaskError::Unconfirmed(change),
    }
}

impl AccountClient {
    /// Notes the doubt before the request is made, since the page may close before the reply.
    pub(super) fn note_start(&mut self, task: &Task, cx: &Context) -> Stage {
        let mut was_in_doubt = false;
        if let Some((change, _)) = change_of(task) {
            was_in_doubt = keys::unanswered(cx.store(), task.username()).is_some();
            if !was_in_doubt {
                keys::note_unanswered(cx.store(), task.username(), change);
            }
        } else if let Task::RenewCode { .. } = task {
            was_in_doubt = self.session.record.is_code_unkept;
            self.session.record.is_code_unkept = true;
        }
        Stage::First { was_in_doubt }
    }

    pub(super) fn end_signing_in(
        &mut self,
        running: &RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let change = keys::unanswered(cx.store(), running.task.username());
        let welcome = http::read_welcome(response).map_err(|error| refused(error, change))?;
        self.enter(running, welcome, change, Ok(()), cx);
        Ok(())
    }

    /// For a new account or a reset. If its password signs in, it has worked.
    pub(super) fn continue_entering(
        &mut self,
        mut running: RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let (change, password) = change_of(&running.task).expect("only such tasks come here");
        let username = running.task.username().to_owned();
        match std::mem::replace(&mut running.stage, Stage::First { was_in_doubt: true }) {
            Stage::First { was_in_doubt } => match http::read_welcome(response) {
                Ok(welcome) => self.enter(&running, welcome, Some(change), Ok(()), cx),
                Err(error) => {
                    let is_spent =
                        error.is(Refusal::UsernameTaken) || error.is(Refusal::WrongUsernameOrCode);
                    if error == AccountError::Unreachable || (was_in_doubt && is_spent) {
                        let post =
                            Post::new(&Owner::default(), &Request::SignIn { username, password });
                        self.follow_up(running, Stage::Checking(error), post, cx);
                    } else {
                        if !was_in_doubt {
                            keys::forget_unanswered(cx.store(), &username);
                        }
                        return Err(error.into());
                    }
                }
            },
            Stage::Checking(first) => {
                let welcome = http::read_welcome(response)
                    .map_err(|check| after_check(first, &check, change))?;
                let post = Post::new(
                    &Owner::of_account(&welcome.account),
                    &Request::RenewCode { password },
                );
                self.follow_up(running, Stage::Renewing(welcome), post, cx);
            }
            Stage::Renewing(welcome) => {
                let code = http::read_code(response);
                let welcome = Welcome { recovery_code: code.clone().ok(), ..welcome };
                let result = code.map(drop).map_err(TaskError::NoCode);
                self.enter(&running, welcome, Some(change), result, cx);
            }
        }
        Ok(())
    }

    /// The change ends this browser's session, and the next one's cookie is in the reply.
    pub(super) fn continue_changing_password(
        &mut self,
        running: RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let is_open = running.owner == self.session.owner;
        if let Stage::Checking(first) = running.stage {
            let welcome = http::read_welcome(response)
                .map_err(|check| after_check(first, &check, Change::PasswordChanged))?;
            let is_same = is_open && Owner::of_account(&welcome.account) == running.owner;
            let opened = if is_same { self.open_account(&welcome, cx) } else { Ok(()) };
            finish(running.id, opened, cx);
            return Ok(());
        }
        match (http::read_done(response), &running.task) {
            (Ok(()), _) => finish(running.id, Ok(()), cx),
            (Err(error), Task::ChangePassword { new_password, .. })
                if is_open
                    && (error == AccountError::Unreachable || error.is(Refusal::SignedOut)) =>
            {
                let (username, password) = (self.username().to_owned(), new_password.clone());
                let post = Post::new(&Owner::default(), &Request::SignIn { username, password });
                self.follow_up(running, Stage::Checking(error), post, cx);
            }
            (Err(error), _) => return Err(error.into()),
        }
        Ok(())
    }

    /// It is not asked for again unbidden: the first request might still arrive, and be the later.
    pub(super) fn end_renewing_code(
        &mut self,
        running: &RunningTask,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let is_open = running.owner == self.session.owner;
        match http::read_code(response) {
            Ok(code) if is_open => self.session.show_code(code),
            Ok(_) => {}
            Err(AccountError::Unreachable) => {
                return Err(TaskError::Unconfirmed(Change::CodeReplaced));
            }
            Err(error) => {
                if let (Stage::First { was_in_doubt }, true) = (&running.stage, is_open) {
                    self.session.record.is_code_unkept = *was_in_doubt;
                }
                return Err(error.into());
            }
        }
        finish(running.id, Ok(()), cx);
        Ok(())
    }

    /// Asking again does no harm, and is told that the account is gone.
    pub(super) fn continue_deleting(
        &mut self,
        running: RunningTask,
        keeps_data: bool,
        response: Option<Response>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let is_first = matches!(running.stage, Stage::First { .. });
        match http::read_done(response).err().filter(|error| !error.is(Refusal::AccountGone)) {
            None => self.leave(running, keeps_data, Remark::AccountDeleted, cx),
            Some(AccountError::Unreachable) if is_first => {
                let stage = Stage::Checking(AccountError::Unreachable);
                self.request(RunningTask { stage, ..running }, cx);
            }
            Some(error) if is_first || error.is(Refusal::WrongPassword) => {
                return Err(error.into());
            }
            Some(_) => return Err(TaskError::Unconfirmed(Change::Deleted)),
        }
        Ok(())
    }

    fn follow_up(&mut self, running: RunningTask, stage: Stage, post: Post, cx: &mut Context) {
        self.post(post, Purpose::Task(Box::new(RunningTask { stage, ..running })), cx);
    }
}
