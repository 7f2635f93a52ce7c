//! A page that does for the client what the crate's guide asks. Requests wait until a test has
//! them answered.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use freecell_account_client::{
    AccountClient, Effect, Event, LedgerError, LedgerJob, LeftGames, Outcome, Post, Response,
    Saved, SyncStatus, Task, TaskError, TaskId, Ticket,
};
use freecell_engine::Game;
use freecell_play::testing::{Browser, Tab};
use freecell_play::{self as play, Command, OnLeaving};

use crate::server::{Answer, Server};

pub const PASSWORD: &str = "four free cells";

/// What the tabs of one browser share.
pub struct Device {
    server: Server,
    pub browser: Browser,
    pub cookie: RefCell<String>,
    pub ledgers: RefCell<BTreeMap<String, BTreeSet<String>>>,
    pub is_offline: Cell<bool>,
    pub ledger_error: RefCell<Option<LedgerError>>,
    /// Whether each job on a ledger waits for [`Page::do_ledger_job`].
    pub has_slow_ledgers: Cell<bool>,
}

impl Device {
    pub fn new(server: &Server, number: u64) -> Rc<Device> {
        Rc::new(Device {
            server: server.clone(),
            browser: Browser::numbered(number),
            cookie: RefCell::default(),
            ledgers: RefCell::default(),
            is_offline: Cell::default(),
            ledger_error: RefCell::default(),
            has_slow_ledgers: Cell::default(),
        })
    }

    pub fn receive(&self, Answer { reply, cookie }: Answer) -> Response {
        if let Some(cookie) = cookie {
            self.cookie.replace(cookie);
        }
        reply
    }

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
    pub ledger_jobs: VecDeque<(Ticket, VecDeque<LedgerJob>)>,
    /// When the client's timer fires.
    pub timer: Option<u64>,
    pub finished: Vec<Result<Outcome, TaskError>>,
}

impl Page {
    /// On a device of its own.
    pub fn new(server: &Server, number: u64) -> Page {
        Page::open(&Device::new(server, number), |_| {})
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
        Page::of_tab(device, tab)
    }

    pub fn of_tab(device: &Rc<Device>, tab: Tab) -> Page {
        let (device, client) = (device.clone(), AccountClient::new(&tab));
        let (posts, ledger_jobs) = Default::default();
        let mut page =
            Page { device, tab, client, posts, ledger_jobs, timer: None, finished: vec![] };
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
        for effect in self.client.step(event, &mut self.tab.play, self.tab.now) {
            match effect {
                Effect::Play(effect) => assert!(!matches!(effect, play::Effect::Report(_))),
                Effect::Post(ticket, post) => self.posts.push_back((ticket, post)),
                Effect::Ledgers(ticket, jobs) => self.ledger_jobs.push_back((ticket, jobs.into())),
                Effect::SetTimer { ms } => self.timer = Some(self.tab.now.steady_ms + ms),
                Effect::Finished(_, result) => self.finished.push(result),
            }
        }
        while !self.device.has_slow_ledgers.get() && !self.ledger_jobs.is_empty() {
            self.do_ledger_job();
        }
    }

    /// Does the next job of the list that has waited longest. Lists take turns, as in a browser.
    pub fn do_ledger_job(&mut self) {
        let Some((ticket, mut jobs)) = self.ledger_jobs.pop_front() else { return };
        let error = self.device.ledger_error.borrow().clone();
        let result = error.map_or_else(|| Ok(self.device.work(jobs.pop_front().unwrap())), Err);
        if result.is_ok() && !jobs.is_empty() {
            self.ledger_jobs.push_back((ticket, jobs));
        } else {
            self.step(Event::LedgersDone(ticket, result));
        }
    }

    pub fn send(&mut self, event: play::Event) {
        self.act(|tab| tab.send(event));
    }

    pub fn run(&mut self, command: Command) {
        self.act(|tab| tab.run(command));
    }

    pub fn play(&mut self, moves: &str) {
        for word in moves.split_terminator(' ') {
            self.act(|tab| tab.play(word));
        }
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
        if self.timer.is_some_and(|at| at <= self.tab.now.steady_ms) {
            self.timer = None;
            self.step(Event::Timer);
        }
    }

    /// The server deals with the oldest request. Returns the event that would tell the client.
    pub fn serve_one(&mut self) -> Event {
        let ((ticket, post), device) = (self.posts.pop_front().unwrap(), &self.device);
        let answer = || device.server.answer(&device.cookie.borrow(), &post);
        let reply = (!device.is_offline.get()).then(answer).map(|answer| device.receive(answer));
        Event::Replied(ticket, reply)
    }

    /// The server deals with the oldest request, and the page gets neither reply nor cookie.
    pub fn lose_reply(&mut self) {
        let (ticket, post) = self.posts.pop_front().unwrap();
        self.device.server.answer(&self.device.cookie.borrow(), &post);
        self.step(Event::Replied(ticket, None));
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
        self.lose_reply();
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
        self.complete(create(username, self.brings_by_default(username))).unwrap();
    }

    pub fn brings_by_default(&self, username: &str) -> bool {
        self.client.brings_by_default(&self.tab, username)
    }

    /// What the Account dialog would show.
    pub fn left_games(&mut self) -> Vec<LeftGames> {
        self.step(Event::LookForLeftGames { has_accounts: true });
        self.answer_all();
        self.client.left_games(&self.tab)
    }

    pub fn record(&self, numbers: std::ops::Range<usize>) {
        let lines: String = numbers.map(|number| format!("line {number}\n")).collect();
        self.device.record(self.tab.storage().owner.ledgers(), &lines);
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

    /// Whether it shows no game, nickname or statistics of anyone's.
    pub fn is_fresh(&self) -> bool {
        self.tab.own().played().is_empty()
            && self.tab.nickname().is_empty()
            && self.statistics().is_empty()
    }

    pub fn statistics(&self) -> BTreeSet<String> {
        let ledger = self.tab.storage().owner.ledger();
        self.device.ledgers.borrow().get(&ledger).cloned().unwrap_or_default()
    }
}

pub const SIGN_OUT: Task = Task::SignOut { everywhere: false };

pub fn create(username: &str, brings_data: bool) -> Task {
    let (username, password) = (username.to_owned(), PASSWORD.to_owned());
    Task::Create { username, password, keeps_statistics: false, brings_data }
}

pub fn delete(keeps_data: bool) -> Task {
    Task::Delete { password: PASSWORD.to_owned(), keeps_data }
}

pub fn sign_in(username: &str, brings_data: bool) -> Task {
    Task::SignIn { username: username.to_owned(), password: PASSWORD.to_owned(), brings_data }
}

pub fn give_up_for(deal: &str) -> Command {
    Command::Open(Box::new(Game::from_link(&format!("deal={deal}")).unwrap()), OnLeaving::GiveUp)
}
