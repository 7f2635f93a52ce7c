//! The state itself, and the step.

mod credentials;
mod exchange;
mod left_games;
mod owner;
mod queries;
mod running;
mod schedule;
mod statistics;
mod tasks;
mod transfer;

use freecell_play::{Now, Owner, Play};

use crate::context::Context;
use crate::pending::Pending;
use crate::session::Session;
use crate::{Effect, Event, LedgerError, LedgerJob, Post, Response, TaskId};
use exchange::SentExchange;
pub use left_games::LeftGames;
use running::RunningTask;
use schedule::Schedule;
use statistics::{Merge, MergeStage};
use transfer::Transfer;

/// What a request was made for.
enum Purpose {
    Exchange(Box<SentExchange>),
    ShareFacts,
    /// Ends the session of an account that was left without a connection.
    LateSignOut(Owner),
    /// Asks whether an account that is hidden here still exists.
    Inquiry(Owner),
    Task(Box<RunningTask>),
}

/// What the ledgers were worked on for.
enum LedgerWork {
    Merge(MergeStage),
    Transfer(Transfer),
    Erase(TaskId),
}

pub struct AccountClient {
    session: Session,
    schedule: Schedule,
    /// The merging of statistics that is under way.
    merge: Option<Merge>,
    requests: Pending<Purpose>,
    ledger_work: Pending<LedgerWork>,
    /// Accounts with data in this browser that were found not to exist any more.
    gone: Vec<Owner>,
}

impl AccountClient {
    /// It does nothing until its first step.
    pub fn new(play: &Play) -> AccountClient {
        AccountClient {
            session: Session::open(play),
            schedule: Schedule::new(play),
            merge: None,
            requests: Pending::new(),
            ledger_work: Pending::new(),
            gone: Vec::new(),
        }
    }

    pub fn step(&mut self, event: Event, play: &mut Play, now: Now) -> Vec<Effect> {
        let mut cx = Context::new(play, now);
        self.follow_owner(&mut cx);
        self.session.load(cx.store());
        self.handle(event, &mut cx);
        self.follow_account(&mut cx);
        self.keep_schedule(&mut cx);
        cx.effects
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::PlayChanged(reports) => {
                for report in &reports {
                    self.session.note(report);
                }
            }
            Event::Timer => self.schedule.note_timer(),
            Event::Online => self.schedule.hurry(),
            Event::Replied(ticket, response) => {
                if let Some(purpose) = self.requests.take(ticket) {
                    self.handle_reply(purpose, response, cx);
                }
            }
            Event::LedgersDone(ticket, result) => {
                if let Some(work) = self.ledger_work.take(ticket) {
                    self.handle_ledgers(work, result, cx);
                }
            }
            Event::Start(id, task) => self.start_task(id, task, cx),
            Event::LookForLeftGames { has_accounts } => self.look_for_left_games(has_accounts, cx),
            Event::CodeKept => {
                self.session.recovery_code = None;
                self.session.record.is_code_unkept = false;
            }
        }
    }

    fn handle_reply(&mut self, purpose: Purpose, response: Option<Response>, cx: &mut Context) {
        match purpose {
            Purpose::Exchange(sent) => self.end_exchange(*sent, response, cx),
            Purpose::ShareFacts => self.receive_facts(response, cx),
            Purpose::LateSignOut(owner) => owner::end_late_sign_out(&owner, response, cx),
            Purpose::Inquiry(owner) => self.end_inquiry(owner, response),
            Purpose::Task(running) => self.receive_task_reply(*running, response, cx),
        }
    }

    fn handle_ledgers(
        &mut self,
        work: LedgerWork,
        result: Result<String, LedgerError>,
        cx: &mut Context,
    ) {
        match work {
            LedgerWork::Merge(stage) => self.continue_merge(stage, result, cx),
            LedgerWork::Transfer(transfer) => self.end_transfer(transfer, result.map(drop), cx),
            LedgerWork::Erase(id) => statistics::end_erasing(id, result.map(drop), cx),
        }
    }

    /// Brings the board and the other tabs up to date with what the account has said.
    fn follow_account(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        if session.has_account() {
            session.games.follow_account(&mut session.record.checkpoint, cx);
            session.store(cx.play());
        }
    }

    fn post(&mut self, post: Post, purpose: Purpose, cx: &mut Context) {
        cx.effects.push(Effect::Post(self.requests.add(purpose), post));
    }

    fn work_on_ledgers(&mut self, jobs: Vec<LedgerJob>, work: LedgerWork, cx: &mut Context) {
        cx.effects.push(Effect::Ledgers(self.ledger_work.add(work), jobs));
    }
}
