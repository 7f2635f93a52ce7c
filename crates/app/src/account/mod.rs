//! The page's side of an account: it keeps the game, the settings and the statistics in step with
//! the server, and carries out what the player asks in the Account dialog. docs/protocols.md has
//! the protocol.

mod command;
mod credentials;
mod error;
mod exchange;
mod games;
mod http;
mod keys;
mod left_games;
mod owner;
mod pending;
mod queries;
mod record;
mod running;
mod schedule;
mod session;
mod sign_out;
mod statistics;
mod tasks;
mod transfer;

use crate::part::{Context, Part};
use crate::{Effect, Event, LedgerError, LedgerJob, Now, Owner, Play, Post, Response, Storage};
pub use command::{AccountCommand, Outcome, Task, TaskId};
pub use error::{AccountError, Change, TaskError};
use exchange::SentExchange;
use pending::Pending;
use record::Cursor;
use running::RunningTask;
use schedule::Schedule;
use session::Session;
pub use session::{Saved, SyncStatus};
use sign_out::Leaving;
use statistics::{Merge, MergeStage};
use transfer::Transfer;

/// What a request was made for.
enum Purpose {
    Exchange(Box<SentExchange>),
    ShareFacts,
    /// These two send what was unsent at a sign-out. The job notes that the lines have gone.
    LastExchange,
    LastLines(LedgerJob),
    EndSession(Leaving),
    /// Asks whether an account that is hidden here still exists.
    Inquiry(Owner),
    Task(Box<RunningTask>),
}

/// What the ledgers were worked on for.
enum LedgerWork {
    Merge(MergeStage),
    Transfer(Transfer),
    Erase(TaskId),
    ReadLastLines(Owner, Cursor),
    RemoveLastLines,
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
    /// Sessions that this tab has signed out of, while their last data is on its way.
    leaving: Vec<Leaving>,
}

/// Whether a client would have work to do unasked: someone is signed in, or has a session to end.
pub(crate) fn has_work(storage: &Storage) -> bool {
    storage.owner.account().is_some() || storage.local.get(keys::LEAVING_KEY).is_some()
}

impl Part for AccountClient {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.catch_up(cx);
        match event {
            Event::Account(command) => self.run(command, cx),
            Event::Online => self.schedule.hurry(),
            Event::Posted(ticket, response) => {
                if let Some(purpose) = self.requests.take(ticket) {
                    self.handle_reply(purpose, response, cx);
                }
            }
            Event::LedgersDone(ticket, result) => {
                if let Some(work) = self.ledger_work.take(ticket) {
                    self.handle_ledgers(work, result, cx);
                }
            }
            _ => {}
        }
        self.follow_account(cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.follow_account(cx);
        self.keep_schedule(cx);
    }

    fn due_at(&self, _: Now) -> Option<u64> {
        self.next_exchange_at()
    }
}

impl AccountClient {
    pub(crate) fn new(play: &Play) -> AccountClient {
        AccountClient {
            session: Session::open(play),
            schedule: Schedule::new(play),
            merge: None,
            requests: Pending::new(),
            ledger_work: Pending::new(),
            gone: Vec::new(),
            leaving: Vec::new(),
        }
    }

    /// Takes in what other tabs and the player have done since the last step.
    fn catch_up(&mut self, cx: &mut Context) {
        self.follow_owner(cx);
        self.session.load(cx.store());
        for report in cx.play.take_reports() {
            self.session.note(&report);
        }
    }

    fn run(&mut self, command: AccountCommand, cx: &mut Context) {
        match command {
            AccountCommand::Start(id, task) => self.start_task(id, task, cx),
            AccountCommand::LookForLeftGames { has_accounts } => {
                self.look_for_left_games(has_accounts, cx);
            }
            AccountCommand::CodeKept => {
                self.session.recovery_code = None;
                self.session.record.is_code_unkept = false;
            }
        }
    }

    fn handle_reply(&mut self, purpose: Purpose, response: Option<Response>, cx: &mut Context) {
        match purpose {
            Purpose::Exchange(sent) => self.end_exchange(*sent, response, cx),
            Purpose::ShareFacts => self.receive_facts(response, cx),
            Purpose::LastExchange => {}
            Purpose::LastLines(sent) => self.end_last_lines(sent, response, cx),
            Purpose::EndSession(leaving) => leaving.receive(response, cx),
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
            LedgerWork::ReadLastLines(owner, cursor) => {
                self.send_last_lines(owner, cursor, result, cx);
            }
            LedgerWork::RemoveLastLines => {}
        }
    }

    /// Brings the board and the other tabs up to date with what the account has said.
    fn follow_account(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        if session.has_account() {
            session.games.follow_account(&mut session.record.checkpoint, cx);
            session.store(cx.play);
        }
    }

    fn post(&mut self, post: Post, purpose: Purpose, cx: &mut Context) {
        let ticket = cx.new_ticket();
        self.requests.add(ticket, purpose);
        cx.effects.push(Effect::Post(ticket, post));
    }

    fn work_on_ledgers(&mut self, jobs: Vec<LedgerJob>, work: LedgerWork, cx: &mut Context) {
        let ticket = cx.new_ticket();
        self.ledger_work.add(ticket, work);
        cx.effects.push(Effect::Ledgers(ticket, jobs));
    }
}
