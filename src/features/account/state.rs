//! [`AccountClient`] in a signal, and the carrying out of its effects.

use std::collections::HashMap;
use std::ops::Deref;

use freecell_account_client::{
    ACCOUNT_HEADER, AccountClient, Effect, Event, LedgerError, LedgerJob, Outcome, Post, Reply,
    Task, TaskId, Ticket,
};
use freecell_play::Report;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rand::Rng;

use super::words;
use crate::platform::{self, ledger, network, page, time};
use crate::state::{AppState, Observed};

/// Takes a task's outcome, or the words for its failure.
type OnFinish = Box<dyn FnOnce(Result<Outcome, String>)>;

#[derive(Clone, Copy)]
pub struct Account {
    state: AppState,
    client: Observed<AccountClient>,
    timer: time::Timer,
    tasks: StoredValue<HashMap<TaskId, OnFinish>, LocalStorage>,
}

impl Account {
    pub fn provide() -> Account {
        let state = AppState::get();
        let account = Account {
            state,
            client: Observed::new(AccountClient::new(&state.read())),
            timer: time::Timer::new(),
            tasks: StoredValue::new_local(HashMap::new()),
        };
        provide_context(account);
        page::on_online(move || account.send(Event::Online));
        account.offer_eraser();
        account
    }

    pub fn follow_play(self, reports: Vec<Report>) {
        self.step(Event::PlayChanged(reports));
    }

    pub(super) fn get() -> Account {
        expect_context()
    }

    pub(super) fn read(self) -> impl Deref<Target = AccountClient> {
        self.client.read()
    }

    /// A part of the state, whose readers wake only when it changes.
    pub(super) fn select<T>(self, part: fn(&AccountClient) -> T) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.client.select(part)
    }

    pub(super) fn start(
        self,
        task: Task,
        on_finish: impl FnOnce(Result<Outcome, String>) + 'static,
    ) {
        let id = TaskId(platform::rng().next_u64());
        self.tasks.write_value().insert(id, Box::new(on_finish));
        self.send(Event::Start(id, task));
    }

    pub(super) fn send(self, event: Event) {
        self.step(event);
        self.state.tell_clients();
    }

    fn offer_eraser(self) {
        let is_shared = self.select(|client| client.has_account() && client.keeps_statistics());
        let eraser = Callback::new(move |report: Callback<Result<(), String>>| {
            self.start(Task::EraseStatistics, move |erased| _ = report.try_run(erased.map(drop)));
        });
        leptos::prelude::Effect::new(move || {
            self.state.shared_eraser.set(is_shared.get().then_some(eraser));
        });
    }

    fn step(self, event: Event) {
        let step =
            |play: &mut _| self.client.change(|client| client.step(event, play, time::now()));
        let effects = self.state.lend(step);
        self.client.publish();
        untrack(|| effects.into_iter().for_each(|effect| self.carry_out(effect)));
    }

    fn carry_out(self, effect: Effect) {
        match effect {
            Effect::Play(effect) => self.state.carry_out(effect),
            Effect::Post(ticket, post) => self.post(ticket, &post),
            Effect::Ledgers(ticket, jobs) => spawn_local(async move {
                self.send(Event::LedgersDone(
                    ticket,
                    work_on_ledgers(jobs).await.map_err(LedgerError),
                ));
            }),
            Effect::SetTimer { ms } => self.timer.set(ms, move || self.send(Event::Timer)),
            Effect::Finished(id, result) => {
                let on_finish = self.tasks.write_value().remove(&id);
                if let Some(on_finish) = on_finish {
                    on_finish(result.map_err(|error| words::task_error(&error)));
                }
            }
        }
    }

    fn post(self, ticket: Ticket, post: &Post) {
        let header = (ACCOUNT_HEADER, post.account.as_str());
        let response =
            network::post_json(post.path, header, &post.body, post.keepalive, post.timeout_ms);
        spawn_local(async move {
            let reply = response.await.map(|(status, body)| Reply { status, body });
            self.send(Event::Replied(ticket, reply));
        });
    }
}

/// Gives the lines of the last reading among the jobs.
async fn work_on_ledgers(jobs: Vec<LedgerJob>) -> Result<String, String> {
    let mut read = String::new();
    for job in jobs {
        match job {
            LedgerJob::Read { ledger } => read = ledger::read(&ledger).await?,
            LedgerJob::Merge { ledger, lines } => ledger::merge(&ledger, &lines).await?,
            LedgerJob::Remove { ledger, lines } => ledger::remove(&ledger, &lines).await?,
            LedgerJob::Copy { from, to } => ledger::merge(&to, &ledger::read(&from).await?).await?,
            LedgerJob::Clear { ledger } => ledger::clear(&ledger).await?,
        }
    }
    Ok(read)
}
