//! Whose data is open. Each account has its own games, settings and statistics in the browser.

use crate::{OWNER_KEY, Owner, Remark, is_under_way};
use freecell_account::Welcome;

use super::games::Agreement;
use super::keys::{self, LEAVING_KEY};
use super::running::{RunningTask, end_task, finish};
use super::schedule::Schedule;
use super::session::{Session, own_settings};
use super::transfer::Transfer;
use super::{AccountClient, Change, LedgerWork, Purpose, TaskError};
use crate::part::Context;

impl AccountClient {
    /// Every tab follows the one that signs in or out.
    pub(super) fn follow_owner(&mut self, cx: &mut Context) {
        cx.play.follow_owner();
        if cx.play.storage().owner != self.session.owner {
            self.session = Session::open(cx.play);
            self.restart_sync(cx);
            if !self.has_account() {
                // The tab that has signed out is to end the session, after it has sent its data.
                self.schedule.postpone();
            }
        }
    }

    /// Opens the account that the server has let in. `change` is what this browser has done to it,
    /// or may have, and `result` how the task has gone so far.
    pub(super) fn enter(
        &mut self,
        running: &RunningTask,
        welcome: Welcome,
        change: Option<Change>,
        result: Result<(), TaskError>,
        cx: &mut Context,
    ) {
        let (from, account) = (self.session.owner.clone(), Owner::of_account(&welcome.account));
        let brings = running.task.brings_data()
            && from == running.owner
            && from != account
            && (!self.has_account() || self.has_session_ended());
        cx.play.flush();
        let open = cx.own().save().clone();
        let brings_game = brings && is_under_way(&open);
        if brings && open.game.total() == 0 {
            // It would hide the game that the account has left in this browser.
            cx.play.remove_save(open);
        }
        let is_new = change == Some(Change::Created);
        let is_handover = brings && from.account().is_none();
        if is_handover {
            // Until all of it has moved, the rest must not go to the next person unasked.
            keys::add_former_owner(cx.store(), &welcome.username);
        }
        let transfer = if brings {
            Some(Transfer::start(running.id, from, Some(account.clone()), is_new, cx))
        } else {
            None
        };
        if is_handover {
            // Other tabs hear of each key in turn. One that heard of the handover before the new
            // owner would store its game as the browser's own again.
            let _ = cx.store().set(OWNER_KEY, account.tag());
            keys::count_handover(cx.store());
        }

        let opened = self.open_account(&welcome, cx);
        if opened.is_ok() {
            keys::forget_unanswered(cx.store(), running.task.username());
            let record = &mut self.session.record;
            record.is_code_unkept |= change.is_some();
            // What the player changes from now on stands, even before the account has answered.
            if record.settings.is_none() {
                record.settings = Some(own_settings(cx.play));
            }
            if brings_game {
                // The game knows nothing of what the account has, so the player is asked.
                record.checkpoint = Agreement::default();
            }
        }
        // The dialog stays if it has a recovery code to show, or the lack of one.
        let remark = change.is_none().then_some(Remark::SignedIn { username: welcome.username });
        match transfer {
            Some(transfer) => self.continue_transfer(transfer, opened.and(result), remark, cx),
            None => end_task(running.id, opened.and(result), remark, cx),
        }
    }

    /// Ends an account's part of the browser. Its data becomes the browser's own, or is removed.
    pub(super) fn leave(
        &mut self,
        RunningTask { id, owner, .. }: RunningTask,
        keeps_data: bool,
        remark: Remark,
        cx: &mut Context,
    ) {
        // Another tab may have signed out, and the browser's own data has nowhere to go.
        if owner.account().is_none() {
            return finish(id, Ok(()), cx);
        }
        cx.play.flush();
        let transfer =
            Transfer::start(id, owner.clone(), keeps_data.then(Owner::default), true, cx);
        self.close_account(&owner, cx);
        self.continue_transfer(transfer, Ok(()), Some(remark), cx);
    }

    pub(super) fn open_account(
        &mut self,
        welcome: &Welcome,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        let owner = Owner::of_account(&welcome.account);
        cx.store().remove(LEAVING_KEY);
        cx.store().set(OWNER_KEY, owner.tag()).map_err(TaskError::Storage)?;
        if owner == self.session.owner {
            if let Some(alert) = self.session.alert() {
                cx.play.dismiss(&alert);
            }
            self.session.error = None;
            self.restart_sync(cx);
        } else {
            self.follow_owner(cx);
        }
        self.session.record.username.clone_from(&welcome.username);
        if let Some(code) = &welcome.recovery_code {
            self.session.show_code(code.clone());
        }
        Ok(())
    }

    pub(super) fn close_account(&mut self, owner: &Owner, cx: &mut Context) {
        if Owner::read(cx.store(), OWNER_KEY) == *owner {
            cx.store().remove(OWNER_KEY);
        }
        self.follow_owner(cx);
    }

    /// Forgets the syncing of an earlier session, so that its late replies are ignored.
    /// Tasks go on, each with its own account.
    fn restart_sync(&mut self, cx: &mut Context) {
        self.schedule = Schedule::new(cx.play);
        self.ledger_work.take_all(|work| matches!(work, LedgerWork::Merge(_)));
        let mut waiting = self.merge.take().map(|merge| merge.waiting).unwrap_or_default();
        let is_sync =
            |purpose: &Purpose| matches!(purpose, Purpose::Exchange(_) | Purpose::ShareFacts);
        for purpose in self.requests.take_all(is_sync) {
            if let Purpose::Exchange(sent) = purpose
                && let Some(task) = sent.waiting
            {
                waiting.push(task);
            }
        }
        self.resume_tasks(waiting, cx);
    }
}
