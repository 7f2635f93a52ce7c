//! A page that does for the client what the crate's guide asks. Requests wait until a test has
//! them answered.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use freecell_account_client::{
    AccountClient, Effect, Event, LedgerError, LedgerJob, Outcome, Post, Saved, SyncStatus, Task,
    TaskError, TaskId, Ticket,
};
use freecell_engine::Game;
use freecell_play::testing::{Browser, Tab};
use freecell_play::{self as play, Command, OnLeaving};

use crate::server::Server;

pub const PASSWORD: &str = "four free cells";

/// What the tabs of one browser share.
#[derive(Default)]
pub struct Device {
    number: u64,
    server: Server,
    pub browser: Browser,
    pub ledgers: RefCell<BTreeMap<String, BTreeSet<String>>>,
    pub is_offline: Cell<bool>,
    pub ledger_error: RefCell<Option<LedgerError>>,
}

impl Device {
    fn work(&self, job: LedgerJob) -> String {
        let mut ledgers = self.ledgers.borrow_mut();
        let mut lines_of = |name| ledgers.entry(name).or_default().clone();
        let split = |text: &str| text.lines().map(str::to_owned).collect::<BTreeSet<_>>();
        let (name, lines) = match job {
            LedgerJob::Read { ledger } => return Vec::from_iter(lines_of(ledger)).join("\n"),
            LedgerJob::Merge { ledger, lines } => {
                (ledger.clone(), &lines_of(ledger) | &split(&lines))
            }
            LedgerJob::Remove { ledger, lines } => {
                (ledger.clone(), &lines_of(ledger) - &split(&lines))
            }
            LedgerJob::Copy { from, to } => (to.clone(), &lines_of(to) | &lines_of(from)),
            LedgerJob::Clear { ledger } => (ledger, BTreeSet::new()),
        };
        ledgers.insert(name, lines);
        String::new()
    }

    pub fn record(&self, ledgers: Vec<String>, lines: &str) {
        for ledger in ledgers {
            self.work(LedgerJob::Merge { ledger, lines: lines.to_owned() });
        }
    }
}

pub struct Page {
    pub device: Rc<Device>,
    pub tab: Tab,
    pub client: AccountClient,
    pub posts: VecDeque<(Ticket, Post)>,
    /// When the client's timer fires.
    pub timer: Option<u64>,
    pub finished: Vec<Result<Outcome, TaskError>>,
}

impl Page {
    /// On a device of its own.
    pub fn new(server: &Server, number: u64) -> Page {
        let (server, browser) = (server.clone(), Browser::numbered(number));
        Page::open(&Rc::new(Device { number, server, browser, ..Device::default() }), |_| {})
    }

    /// Ann has signed in on it, and the first exchange has failed.
    pub fn signed_in(server: &Server, number: u64) -> Page {
        let mut page = Page::new(server, number);
        page.start(sign_in("ann", true));
        page.answer_one();
        page.fail_requests();
        page
    }

    /// Opens a tab, in which the player does something before the client has loaded.
    pub fn open(device: &Rc<Device>, meanwhile: impl FnOnce(&mut Tab)) -> Page {
        let mut tab = device.browser.open();
        meanwhile(&mut tab);
        let (device, client) = (device.clone(), AccountClient::new(&tab));
        let mut page =
            Page { device, tab, client, posts: [].into(), timer: None, finished: vec![] };
        page.act(|_| {});
        page
    }

    /// Closes the page and opens another, while nothing gets through to the server.
    pub fn reopen(&mut self) {
        self.send(play::Event::Hidden);
        *self = Page::open(&self.device, |_| {});
        self.fail_requests();
    }

    pub fn act(&mut self, action: impl FnOnce(&mut Tab)) {
        action(&mut self.tab);
        let mut reports = Vec::new();
        for effect in std::mem::take(&mut self.tab.effects) {
            match effect {
                play::Effect::Report(report) => reports.push(report),
                play::Effect::Record { ledgers, lines } => self.device.record(ledgers, &lines),
                play::Effect::AskCoach(_) => self.tab.effects = vec![effect],
                _ => {}
            }
        }
        self.step(Event::PlayChanged(reports));
    }

    pub fn step(&mut self, event: Event) {
        let mut answers = Vec::new();
        for effect in self.client.step(event, &mut self.tab.play, self.tab.now) {
            match effect {
                Effect::Play(effect) => assert!(!matches!(effect, play::Effect::Report(_))),
                Effect::Post(ticket, post) => self.posts.push_back((ticket, post)),
                Effect::Ledgers(ticket, jobs) => {
                    let work = || jobs.into_iter().map(|job| self.device.work(job)).collect();
                    let error = self.device.ledger_error.borrow().clone();
                    answers.push(Event::LedgersDone(ticket, error.map_or_else(|| Ok(work()), Err)));
                }
                Effect::SetTimer { ms } => self.timer = Some(self.tab.now.steady_ms + ms),
                Effect::Finished(_, result) => self.finished.push(result),
            }
        }
        answers.into_iter().for_each(|answer| self.step(answer));
    }

    pub fn send(&mut self, event: play::Event) {
        self.act(|tab| tab.send(event));
    }

    pub fn run(&mut self, command: Command) {
        self.act(|tab| tab.run(command));
    }

    pub fn play(&mut self, moves: &str) {
        moves.split_terminator(' ').for_each(|word| self.act(|tab| tab.play(word)));
    }

    pub fn deal(&mut self, deal: &str, moves: &str) {
        self.act(|tab| tab.deal(deal));
        self.play(moves);
    }

    pub fn give_up_for(&mut self, deal: &str) {
        self.run(give_up_for(deal));
    }

    pub fn choose(&mut self, takes_other: bool) {
        self.run(Command::ChooseBoard { takes_other });
    }

    pub fn pass_time(&mut self, ms: u64) {
        self.tab.now.steady_ms += ms;
        if self.timer.take_if(|at| *at <= self.tab.now.steady_ms).is_some() {
            self.step(Event::Timer);
        }
    }

    /// The server deals with the oldest request. Returns the event that would tell the client.
    pub fn serve_one(&mut self) -> Event {
        let ((ticket, post), device) = (self.posts.pop_front().unwrap(), &self.device);
        let reply = (!device.is_offline.get()).then(|| device.server.answer(device.number, &post));
        Event::Replied(ticket, reply)
    }

    pub fn answer_one(&mut self) {
        let reply = self.serve_one();
        self.step(reply);
    }

    pub fn answer_all(&mut self) {
        for _ in 0..100 {
            if self.posts.is_empty() {
                return;
            }
            self.answer_one();
        }
        panic!("it would ask for ever");
    }

    pub fn fail_requests(&mut self) {
        while let Some((ticket, _)) = self.posts.pop_front() {
            self.step(Event::Replied(ticket, None));
        }
    }

    /// The server gets an exchange, and the page no reply.
    pub fn send_unanswered(&mut self) {
        self.step(Event::Online);
        self.device.server.answer(self.device.number, &self.posts[0].1);
        self.fail_requests();
    }

    /// Exchanges until nothing more is sent, and returns whether the player is asked to choose.
    pub fn sync(&mut self) -> bool {
        self.answer_all();
        for round in 0..9 {
            self.step(Event::Online);
            let is_empty = self.posts.iter().all(|(_, post)| post.body.contains(r#""game":null"#));
            self.answer_all();
            let is_asked = self.tab.conflict().is_some();
            let is_cut_off = self.device.is_offline.get() || self.client.has_session_ended();
            if is_asked || (is_empty && round > 0) || is_cut_off {
                return is_asked;
            }
        }
        panic!("it would send for ever");
    }

    pub fn start(&mut self, task: Task) {
        self.step(Event::Start(TaskId(0), task));
    }

    pub fn complete(&mut self, task: Task) -> Result<Outcome, TaskError> {
        self.finished.clear();
        self.start(task);
        self.answer_all();
        assert_eq!(self.finished.len(), 1);
        self.finished.remove(0)
    }

    pub fn create(&mut self, username: &str) {
        let (username, password) = (username.to_owned(), PASSWORD.to_owned());
        let task = Task::Create { username, password, keeps_statistics: false, brings_data: true };
        self.complete(task).unwrap();
    }

    pub fn boards(&self) -> Vec<String> {
        self.tab.boards()
    }

    pub fn status(&self) -> SyncStatus {
        self.client.status(&self.tab).unwrap()
    }

    pub fn saved(&self) -> Saved {
        self.status().saved
    }

    pub fn statistics(&self) -> BTreeSet<String> {
        let ledger = self.tab.storage().owner.ledger();
        self.device.ledgers.borrow().get(&ledger).cloned().unwrap_or_default()
    }
}

pub fn sign_in(username: &str, brings_data: bool) -> Task {
    Task::SignIn { username: username.to_owned(), password: PASSWORD.to_owned(), brings_data }
}

pub fn give_up_for(deal: &str) -> Command {
    Command::Open(Box::new(Game::from_link(&format!("deal={deal}")).unwrap()), OnLeaving::GiveUp)
}
