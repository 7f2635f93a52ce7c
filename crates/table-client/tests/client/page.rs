//! A page that does what the client's effects ask, as the crate's docs describe.

use std::rc::Rc;

use freecell_play::testing::{Browser, Tab, summary};
use freecell_play::{self as play, Board, Dialog, Now};
use freecell_solver::{Mode, Verdict, solve};
use freecell_table::{MemberId, MemberView, Name};
use freecell_table_client::{Command, Effect, Event, Notice, RequestId, SocketEvent, TableClient};
use rand_pcg::Pcg32;

use crate::server::Server;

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

pub struct Page {
    pub tab: Tab,
    pub client: TableClient,
    pub network: Network,
    pub done: Done,
    browser: Rc<Browser>,
    server: Server,
    opened_at: u64,
    /// With its number on the server, if it got there.
    socket: Option<(RequestId, Option<usize>)>,
    timer_at: Option<u64>,
}

/// What the page has done for the client since it loaded.
#[derive(Default)]
pub struct Done {
    pub host_requests: usize,
    pub sockets: Vec<RequestId>,
    pub sent: Vec<String>,
    /// The request of the worker that is running.
    pub dealer: Option<(RequestId, String)>,
    pub address: Option<String>,
    pub notices: Vec<Notice>,
    pub returned_chat: Vec<String>,
    pub has_uncovered_board: bool,
}

impl Page {
    /// In a browser of its own, with ms1 open.
    pub fn new(server: &Server, number: u64) -> Page {
        let browser = Rc::new(Browser::numbered(number));
        Page::load(server, browser.open_ms1(), browser, number)
    }

    pub fn other_tab(&self) -> Page {
        Page::load(&self.server, self.browser.open(), self.browser.clone(), 100)
    }

    /// Closes the page, and opens it again at the same address after so long.
    pub fn reload_after(&mut self, ms: u64) {
        self.tab.send(play::Event::Hidden);
        self.close_on_server();
        self.server.pass_time(ms);
        let mut tab = self.browser.load(self.tab.session.clone());
        // The page reads its address before the client has loaded.
        if let Some(table) = &self.done.address {
            tab.send(play::Event::Link(format!("table={table}")));
        }
        *self = Page::load(&self.server, tab, self.browser.clone(), 200 + self.server.now());
        self.act(|_| {});
    }

    pub fn reload(&mut self) {
        self.reload_after(0);
    }

    fn load(server: &Server, tab: Tab, browser: Rc<Browser>, seed: u64) -> Page {
        let mut page = Page {
            tab,
            client: TableClient::new(Box::new(Pcg32::new(seed, 2))),
            network: Network::Up,
            done: Done::default(),
            browser,
            server: server.clone(),
            opened_at: server.now(),
            socket: None,
            timer_at: None,
        };
        page.step_once(Event::Started);
        page
    }

    pub fn now(&self) -> Now {
        Now { wall_ms: self.server.now(), steady_ms: self.server.now() - self.opened_at }
    }

    pub fn step(&mut self, event: Event) {
        self.step_once(event);
        self.receive();
    }

    pub fn run(&mut self, command: Command) {
        self.step(Event::Command(command));
    }

    /// Changes the `Play`, as the player does.
    pub fn act(&mut self, action: impl FnOnce(&mut Tab)) {
        self.tab.now = self.now();
        action(&mut self.tab);
        for effect in std::mem::take(&mut self.tab.effects) {
            if let play::Effect::Invitation(table) = effect {
                self.step(Event::Invitation(table));
            }
        }
        self.step(Event::PlayChanged);
    }

    /// Takes all that waits on the socket, and then the timer if it is due.
    pub fn receive(&mut self) {
        while let Some(event) = self.next_event() {
            self.step_once(event);
        }
    }

    pub fn wait(&mut self, ms: u64) {
        wait(ms, &mut [self]);
    }

    /// The socket closes at both ends, and no other opens until the network is up.
    pub fn lose_network(&mut self) {
        self.network = Network::Down;
        self.close_on_server();
        self.receive();
    }

    pub fn answer_as_dealer(&mut self) {
        let (id, request) = self.done.dealer.clone().expect("the dealer has been asked");
        self.step(Event::DealerReplied(id, freecell_table::dealer::answer(&request).unwrap()));
    }

    fn next_event(&mut self) -> Option<Event> {
        let on_socket = match (self.socket, self.network) {
            (None, _) | (_, Network::Silent | Network::OneWay) => None,
            (Some((id, None)), _) => Some(Event::Socket(id, SocketEvent::Closed)),
            (Some((id, Some(socket))), _) => {
                self.server.next_event(socket).map(|event| Event::Socket(id, event))
            }
        };
        if on_socket.is_none() && self.timer_at.is_some_and(|at| at <= self.server.now()) {
            self.timer_at = None;
            return Some(Event::Timer);
        }
        on_socket
    }

    fn step_once(&mut self, event: Event) {
        let now = self.now();
        for effect in self.client.step(event, &mut self.tab.play, now) {
            self.perform(effect);
        }
    }

    fn perform(&mut self, effect: Effect) {
        let is_up = self.network == Network::Up;
        match effect {
            Effect::Play(_) | Effect::PlayStepped => {}
            Effect::AskHost => self.done.host_requests += 1,
            Effect::OpenSocket(id) => {
                assert_eq!(self.socket, None, "there is never more than one socket");
                self.socket = Some((id, is_up.then(|| self.server.accept()).flatten()));
                self.done.sockets.push(id);
            }
            Effect::Send(text) => {
                if let (_, Some(socket)) = self.socket.expect("a socket is open")
                    && (is_up || self.network == Network::OneWay)
                {
                    self.server.read(socket, &text);
                }
                self.done.sent.push(text);
            }
            Effect::CloseSocket => {
                if is_up {
                    self.close_on_server();
                }
                self.socket = None;
            }
            Effect::AskDealer(id, request) => {
                assert_eq!(self.done.dealer, None, "there is never more than one dealer");
                self.done.dealer = Some((id, request));
            }
            Effect::StopDealer => self.done.dealer = None,
            Effect::SetTimer { ms } => {
                assert!(i32::try_from(ms).is_ok(), "a browser would fire it at once");
                self.timer_at = Some(self.server.now() + ms);
            }
            Effect::ShowInAddress(table) => self.done.address = table,
            Effect::Announce(notices) => self.done.notices.extend(notices),
            Effect::ReturnChat(text) => self.done.returned_chat.push(text),
            Effect::ClearText => {
                self.done.notices.clear();
                self.done.returned_chat.clear();
            }
            Effect::UncoverBoard => self.done.has_uncovered_board = true,
        }
    }

    fn close_on_server(&self) {
        if let Some((_, Some(socket))) = self.socket {
            self.server.close(socket);
        }
    }
}

/// What the player does and sees.
impl Page {
    pub fn open_friends(&mut self) {
        self.act(|tab| tab.run(play::Command::OpenDialog(Dialog::Friends)));
    }

    pub fn close_dialog(&mut self) {
        self.act(|tab| tab.run(play::Command::CloseDialog));
    }

    pub fn follow_link(&mut self, table: &str) {
        self.done.address = None;
        self.act(|tab| tab.send(play::Event::Link(format!("table={table}"))));
    }

    pub fn start_table(&mut self, name: &str) {
        self.open_friends();
        self.run(Command::Enter { name: name.into(), sits: true });
    }

    pub fn join(&mut self, table: &str, name: &str, sits: bool) {
        self.follow_link(table);
        self.run(Command::Enter { name: name.into(), sits });
    }

    pub fn play(&mut self, moves: &str) {
        for word in moves.split(' ') {
            self.act(|tab| tab.play(word));
        }
    }

    /// Makes some move in whatever game is shown.
    pub fn play_any(&mut self) {
        self.play(&self.tab.game().position().legal_moves()[0].to_string());
    }

    pub fn win(&mut self) {
        let verdict = solve(self.tab.game().position(), Mode::Fast, 100_000).verdict;
        let Verdict::Winnable(line) = verdict else { panic!("the game cannot be won") };
        for played in line {
            self.play(&played.to_string());
        }
    }

    pub fn table_id(&self) -> String {
        self.client.table().expect("the player is at a table").table.clone()
    }

    pub fn me(&self) -> MemberId {
        self.client.table().expect("the player is at a table").me
    }

    pub fn member(&self, name: &str) -> &MemberView {
        self.client.members().iter().find(|member| member.name.to_string() == name).expect(name)
    }

    pub fn names(&self) -> Vec<&str> {
        self.client.members().iter().map(|member| text(&member.name)).collect()
    }

    pub fn ranking(&self) -> Vec<&str> {
        self.client.results().iter().map(|placing| text(&placing.name)).collect()
    }

    pub fn is_in_friends_dialog(&self) -> bool {
        self.tab.dialog() == Some(&Dialog::Friends)
    }

    /// The game that is shown, such as "ms1 1a".
    pub fn game(&self) -> String {
        summary(self.tab.game())
    }

    pub fn title(&self) -> String {
        match self.tab.board() {
            Board::Own | Board::Practice(_) => "own game".into(),
            Board::Race(_) => "race".into(),
            Board::Watched(board) => {
                format!("watching {}", board.player.as_deref().unwrap_or("me"))
            }
        }
    }
}

/// Leaked, so that tests can compare it with plain literals.
fn text(name: &Name) -> &'static str {
    name.to_string().leak()
}

/// Lets time pass. A page is stepped only by its socket and its timer.
pub fn wait(ms: u64, pages: &mut [&mut Page]) {
    let server = pages[0].server.clone();
    let end = server.now() + ms;
    loop {
        // Twice, since what one page sends may be for a page before it.
        for _ in 0..2 {
            for page in pages.iter_mut() {
                page.receive();
            }
        }
        if server.now() == end {
            return;
        }
        let next = pages.iter().filter_map(|page| page.timer_at).fold(end, u64::min);
        server.pass_time(next - server.now());
    }
}
