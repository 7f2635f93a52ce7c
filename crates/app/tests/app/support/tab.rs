//! One page. It carries out its app's effects, and whatever takes time waits until a test asks.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

use freecell_app::account::{Outcome, TaskError};
use freecell_app::tables::Notice;
use freecell_app::{
    App, Chunk, Effect, Event, LedgerJob, Now, Parts, Play, Post, SocketEvent, Ticket,
};
use freecell_coach::{Question, Searcher};
use freecell_table::dealer;

use super::{Browser, Memory, invariants};

/// How the way to the tables behaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Network {
    Up,
    /// A new socket closes at once.
    Down,
    /// Nothing passes, and nothing closes.
    Silent,
    /// What is sent arrives, but nothing comes back.
    OneWay,
}

pub struct Tab {
    pub app: App,
    pub browser: Browser,
    pub session: Arc<Memory>,
    /// Its clock at the moment that it loaded, and as far on as a test has put it.
    pub own_clock: Now,
    /// By the tables' clock.
    opened_at: u64,
    /// All since the page loaded, unless a test has taken them.
    pub effects: Vec<Effect>,
    pub timer_at: Option<u64>,
    /// What follows the `#`.
    pub address: String,
    pub chunks_on_way: Vec<Chunk>,
    pub coach_worker: Option<Searcher>,
    /// Whether that looks for shortest wins, which take seconds. If not, it cannot tell.
    pub proves_shortest: bool,
    /// The request of the worker that is running.
    pub dealer: Option<(Ticket, String)>,
    /// All that screen readers have been told of the table.
    pub notices: Vec<Notice>,
    pub network: Network,
    /// With its number on the server, if it got there.
    socket: Option<(Ticket, Option<usize>)>,
    pub posts: VecDeque<(Ticket, Post)>,
    pub ledger_jobs: VecDeque<(Ticket, VecDeque<LedgerJob>)>,
    pub finished: Vec<Result<Outcome, TaskError>>,
}

impl Deref for Tab {
    type Target = Play;

    fn deref(&self) -> &Play {
        self.app.play()
    }
}

impl Tab {
    pub fn new(app: App, now: Now, browser: Browser, session: Arc<Memory>) -> Tab {
        Tab {
            app,
            opened_at: browser.server.tables.now(),
            browser,
            session,
            own_clock: now,
            effects: Vec::new(),
            timer_at: None,
            address: String::new(),
            chunks_on_way: Vec::new(),
            coach_worker: None,
            proves_shortest: false,
            dealer: None,
            notices: Vec::new(),
            network: Network::Up,
            socket: None,
            posts: VecDeque::new(),
            ledger_jobs: VecDeque::new(),
            finished: Vec::new(),
        }
    }

    pub fn now(&self) -> Now {
        let passed = self.browser.server.tables.now() - self.opened_at;
        Now {
            wall_ms: self.own_clock.wall_ms + passed,
            steady_ms: self.own_clock.steady_ms + passed,
        }
    }

    /// Then takes all that waits on the socket, and the results of ledgers that are not slow.
    pub fn send(&mut self, event: impl Into<Event>) {
        self.step(event.into());
        while let Some(event) = self.next_on_socket() {
            self.step(event);
        }
        while !self.browser.has_slow_ledgers.get() && !self.ledger_jobs.is_empty() {
            self.do_ledger_job();
        }
    }

    /// The effects of this event alone, but for any on the timer.
    pub fn effects_of(&mut self, event: impl Into<Event>) -> Vec<Effect> {
        let earlier = self.effects.len();
        self.send(event);
        self.effects[earlier..].to_vec()
    }

    /// Takes all that waits on the socket, and the timer if it is due.
    pub fn receive(&mut self) {
        while let Some(event) = self.next_on_socket().or_else(|| self.due_timer()) {
            self.send(event);
        }
    }

    /// Puts this tab's clock on at a stroke, as when its device sleeps.
    pub fn pass_time(&mut self, ms: u64) {
        self.own_clock.steady_ms += ms;
        self.receive();
    }

    pub fn wait(&mut self, ms: u64) {
        wait(ms, &mut [self]);
    }

    /// Gives the tab a chunk, whether or not it has asked for it.
    pub fn load(&mut self, chunk: Chunk) {
        self.chunks_on_way.retain(|&asked| asked != chunk);
        self.send(Event::ChunkLoaded(match chunk {
            Chunk::Dialogs => Parts::of_dialogs(),
            Chunk::Online => Parts::of_online(),
        }));
    }

    pub fn with(mut self, chunk: Chunk) -> Tab {
        self.load(chunk);
        self
    }

    /// Closes the page, and opens it again at the same address after so long. The chunks that it
    /// had come again.
    pub fn reload_after(&mut self, ms: u64) {
        self.send(Event::Hidden);
        self.close_on_server();
        self.browser.server.tables.pass_time(ms);
        let (had_dialogs, had_online) =
            (self.app.practice().is_some(), self.app.tables().is_some());
        *self = self.browser.load(self.session.clone(), &self.address);
        if had_dialogs {
            self.load(Chunk::Dialogs);
        }
        if had_online {
            self.load(Chunk::Online);
        }
    }

    pub fn reload(&mut self) {
        self.reload_after(0);
    }

    /// Answers the coach's requests until there are none.
    pub fn answer_coach(&mut self) {
        while let Some(worker) = self.coach_worker.as_mut().filter(|worker| worker.is_busy()) {
            if let Some(reply) = worker.work() {
                self.send(Event::CoachReplied(reply));
            }
        }
    }

    pub fn answer_as_dealer(&mut self) {
        let (ticket, request) = self.dealer.clone().expect("the dealer has been asked");
        self.send(Event::DealerReplied(ticket, dealer::answer(&request)));
    }

    /// The socket closes at both ends, and no other opens until the network is up.
    pub fn lose_network(&mut self) {
        self.network = Network::Down;
        self.close_on_server();
        self.receive();
    }

    pub fn close_on_server(&self) {
        if let Some((_, Some(socket))) = self.socket {
            self.browser.server.tables.close(socket);
        }
    }

    /// Does the next job of the list that has waited longest. Lists take turns, as in a browser.
    pub fn do_ledger_job(&mut self) {
        let Some((ticket, mut jobs)) = self.ledger_jobs.pop_front() else { return };
        let error = self.browser.ledger_error.borrow().clone();
        let result = error.map_or_else(|| Ok(self.browser.do_job(jobs.pop_front().unwrap())), Err);
        if result.is_ok() && !jobs.is_empty() {
            self.ledger_jobs.push_back((ticket, jobs));
        } else {
            self.send(Event::LedgersDone(ticket, result));
        }
    }

    fn due_timer(&mut self) -> Option<Event> {
        let now = self.now().steady_ms;
        self.timer_at.take_if(|at| *at <= now).map(|_| Event::Timer)
    }

    fn next_on_socket(&mut self) -> Option<Event> {
        match (self.socket?, self.network) {
            (_, Network::Silent | Network::OneWay) => None,
            ((ticket, None), _) => Some(Event::Socket(ticket, SocketEvent::Closed)),
            ((ticket, Some(socket)), _) => {
                Some(Event::Socket(ticket, self.browser.server.tables.next_event(socket)?))
            }
        }
    }

    fn step(&mut self, event: Event) {
        let (now, spoken) = (self.now(), self.app.tables().map(|tables| tables.spoken().clone()));
        for effect in self.app.step(event, now) {
            if let Effect::SetTimer { ms } = effect {
                assert!(i32::try_from(ms).is_ok(), "a browser would fire it at once");
                self.timer_at = Some(now.steady_ms + ms);
            } else {
                if let Effect::Record { lines, .. } = &effect {
                    invariants::check_recorded(self.app.play(), lines);
                }
                self.effects.push(effect.clone());
                self.carry_out(effect);
            }
        }
        if let Some(tables) = self.app.tables()
            && Some(tables.spoken()) != spoken.as_ref()
        {
            self.notices.extend_from_slice(&tables.spoken().notices);
        }
        if self.browser.checks_steps.get() {
            invariants::check(&mut self.app, now, &self.address);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        let (tables, is_up) = (&self.browser.server.tables, self.network == Network::Up);
        match effect {
            Effect::ShowLink(link) => self.address = link,
            Effect::LoadChunk(chunk) => {
                assert!(!self.chunks_on_way.contains(&chunk), "{chunk:?} is already on its way");
                self.chunks_on_way.push(chunk);
            }
            Effect::Record { ledgers, lines } => self.browser.record(ledgers, &lines),
            Effect::WriteSecondCopy => self.browser.write_second_copy(),
            Effect::Ledgers(ticket, jobs) => self.ledger_jobs.push_back((ticket, jobs.into())),
            Effect::AskCoach(mut request) => {
                if let (Question::Shortest { link }, false) =
                    (&mut request.question, self.proves_shortest)
                {
                    link.clear();
                }
                self.coach_worker.get_or_insert_default().ask(request);
            }
            Effect::StopCoach => self.coach_worker = None,
            Effect::AskDealer(ticket, request) => {
                assert_eq!(self.dealer, None, "there is never more than one dealer");
                self.dealer = Some((ticket, request));
            }
            Effect::StopDealer => self.dealer = None,
            Effect::OpenSocket(ticket) => {
                assert_eq!(self.socket, None, "there is never more than one socket");
                self.socket = Some((ticket, if is_up { tables.accept() } else { None }));
            }
            Effect::Send(text) => {
                if let (_, Some(socket)) = self.socket.expect("a socket is open")
                    && (is_up || self.network == Network::OneWay)
                {
                    tables.read(socket, &text);
                }
            }
            Effect::CloseSocket => {
                if is_up {
                    self.close_on_server();
                }
                self.socket = None;
            }
            Effect::Post(ticket, post) => self.posts.push_back((ticket, post)),
            Effect::FinishTask(_, result) => self.finished.push(result),
            _ => {}
        }
    }
}

/// Lets time pass for the tables and all pages. Each of these is woken by its socket and its timer.
pub fn wait(ms: u64, tabs: &mut [&mut Tab]) {
    let server = tabs[0].browser.server.tables.clone();
    let end = server.now() + ms;
    loop {
        // Twice, since what one page sends may be for a page before it.
        (0..2).for_each(|_| tabs.iter_mut().for_each(|tab| tab.receive()));
        if server.now() == end {
            return;
        }
        let timers = tabs.iter().filter_map(|tab| Some(tab.timer_at? - tab.now().steady_ms));
        server.pass_time(timers.fold(end - server.now(), u64::min));
    }
}
