//! Whose data is open. Each account has its own games, settings and statistics in the browser, so
//! one person's can reach another's only by being moved here.

use freecell_account::{SignOut, Welcome};
use freecell_play::{Event, OWNER_KEY, Owner, Remark, SyncEvent, is_under_way};

use super::schedule::Schedule;
use super::tasks::{close_dialog, finish};
use super::{AccountClient, LedgerWork, Request, statistics};
use crate::context::Context;
use crate::games::Agreement;
use crate::http::{self, Failure};
use crate::keys::{self, LEAVING_KEY};
use crate::session::Session;
use crate::{LedgerError, Post, Reply, TaskError, TaskId, Trouble};

/// The end of an account's part of the browser.
pub struct Departure {
    pub id: TaskId,
    pub owner: Owner,
    /// Whether its data becomes the browser's own. If not, it is removed.
    pub keeps_data: bool,
    pub remark: Remark,
}

impl Departure {
    fn new_owner(&self) -> Option<Owner> {
        self.keeps_data.then(Owner::default)
    }
}

pub fn end_late_sign_out(owner: &Owner, reply: Option<Reply>, cx: &Context) {
    let is_answered = !matches!(http::read::<SignOut>(reply), Err(Failure::Passing(_)));
    if is_answered && Owner::read(cx.store(), LEAVING_KEY) == *owner {
        cx.store().remove(LEAVING_KEY);
    }
}

impl AccountClient {
    /// Every tab follows the one that signs in or out.
    pub(super) fn follow_owner(&mut self, cx: &mut Context) {
        if Owner::read(cx.store(), OWNER_KEY) != cx.play().storage().owner {
            cx.send(Event::StorageChanged);
        }
        if cx.play().storage().owner != self.session.owner {
            self.session = Session::open(cx.play());
            self.restart_sync(cx);
        }
    }

    /// Opens the account that the server has let in.
    pub(super) fn enter(&mut self, id: TaskId, welcome: Welcome, brings: bool, cx: &mut Context) {
        if brings && !self.session.has_account() {
            let account = Owner::of_account(&welcome.account);
            let jobs = statistics::move_jobs(&Owner::default(), Some(&account));
            self.work_on_ledgers(jobs, LedgerWork::Enter(id, welcome), cx);
        } else {
            cx.sync(SyncEvent::Flush);
            let opened = self.open_account(&welcome, cx);
            end_entering(id, welcome, opened, cx);
        }
    }

    /// The statistics have `moved` first. Games and settings follow.
    pub(super) fn enter_with_data(
        &mut self,
        id: TaskId,
        welcome: Welcome,
        moved: Result<(), LedgerError>,
        cx: &mut Context,
    ) {
        cx.sync(SyncEvent::Flush);
        let open = cx.own().save().clone();
        let brings_game = is_under_way(&open);
        if open.game.total() == 0 {
            // It would hide the game that the account has left in this browser.
            cx.sync(SyncEvent::Remove(Box::new(open)));
        }
        keys::move_data(cx.store(), &Owner::default(), Some(&Owner::of_account(&welcome.account)));
        let opened = self.open_account(&welcome, cx);
        if opened.is_ok() && brings_game {
            // The game knows nothing of what the account has, so the player is asked.
            self.session.record.checkpoint = Agreement::default();
        }
        end_entering(id, welcome, opened.and(moved.map_err(TaskError::StatisticsNotBrought)), cx);
    }

    /// `reply` is the server's. Without one, the session is ended at the next connection.
    pub(super) fn sign_out(
        &mut self,
        owner: &Owner,
        everywhere: bool,
        reply: Option<Reply>,
        cx: &mut Context,
    ) -> Result<(), TaskError> {
        match http::read::<SignOut>(reply) {
            Err(failure) if everywhere => return Err(Trouble::from(failure).into()),
            Ok(()) | Err(Failure::SignedOut(_)) => {}
            Err(_) => cx.store().set(LEAVING_KEY, owner.tag()).map_err(TaskError::Storage)?,
        }
        self.close_account(owner, cx);
        Ok(())
    }

    /// The account whose session is still to be ended, while nobody is signed in.
    pub(super) fn leaving_account(&self, cx: &Context) -> Option<Owner> {
        let owner = (!self.session.has_account()).then(|| Owner::read(cx.store(), LEAVING_KEY))?;
        owner.account().is_some().then_some(owner)
    }

    /// Only the server can remove the cookie.
    pub(super) fn sign_out_late(&mut self, owner: Owner, cx: &mut Context) {
        let post = Post::new(&owner, &SignOut { everywhere: false });
        self.post(post, Request::LateSignOut(owner), cx);
    }

    pub(super) fn leave(&mut self, departure: Departure, cx: &mut Context) {
        // Another tab may have signed out, and the browser's own data has nowhere to go.
        if departure.owner.account().is_none() {
            return finish(departure.id, Ok(()), cx);
        }
        let jobs = statistics::move_jobs(&departure.owner, departure.new_owner().as_ref());
        self.work_on_ledgers(jobs, LedgerWork::Leave(departure), cx);
    }

    /// The statistics have `moved` first. Games and settings follow.
    pub(super) fn end_leaving(
        &mut self,
        departure: Departure,
        moved: Result<(), LedgerError>,
        cx: &mut Context,
    ) {
        cx.sync(SyncEvent::Flush);
        keys::move_data(cx.store(), &departure.owner, departure.new_owner().as_ref());
        cx.store().remove(&keys::record_key(&departure.owner));
        self.close_account(&departure.owner, cx);
        if moved.is_ok() {
            close_dialog(departure.remark, cx);
        }
        finish(departure.id, moved.map_err(TaskError::StatisticsLeft), cx);
    }

    fn open_account(&mut self, welcome: &Welcome, cx: &mut Context) -> Result<(), TaskError> {
        let owner = Owner::of_account(&welcome.account);
        cx.store().remove(LEAVING_KEY);
        cx.store().set(OWNER_KEY, owner.tag()).map_err(TaskError::Storage)?;
        if owner == self.session.owner {
            self.session.trouble = None;
            cx.sync(SyncEvent::SessionEnded(false));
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

    fn close_account(&mut self, owner: &Owner, cx: &mut Context) {
        if Owner::read(cx.store(), OWNER_KEY) == *owner {
            cx.store().remove(OWNER_KEY);
        }
        self.follow_owner(cx);
    }

    /// Forgets the syncing of an earlier session, so that its late replies are ignored.
    /// Tasks go on, each with its own account.
    fn restart_sync(&mut self, cx: &mut Context) {
        self.schedule = Schedule::new(cx.play());
        self.ledger_work.take_all(|work| matches!(work, LedgerWork::Merge(_)));
        let mut waiting = self.merge.take().map(|merge| merge.waiting).unwrap_or_default();
        for request in self.requests.take_all(|request| !matches!(request, Request::Task(_))) {
            if let Request::Exchange(sent) = request {
                waiting.extend(sent.waiting);
            }
        }
        self.resume_tasks(waiting, cx);
    }
}

/// The dialog stays if it has an error or a recovery code to show.
fn end_entering(id: TaskId, welcome: Welcome, result: Result<(), TaskError>, cx: &mut Context) {
    if result.is_ok() && welcome.recovery_code.is_none() {
        close_dialog(Remark::SignedIn { username: welcome.username }, cx);
    }
    finish(id, result, cx);
}
