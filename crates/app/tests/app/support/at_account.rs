//! What a player does with an account. Requests wait until a test has them answered.

use freecell_app::account::{
    AccountClient, AccountCommand, Outcome, Saved, SyncStatus, Task, TaskError, TaskId,
};
use freecell_app::{Chunk, Command, Event, OnLeaving};
use freecell_engine::Game;

use super::Tab;

pub const PASSWORD: &str = "four free cells";
pub const SIGN_OUT: Task = Task::SignOut { everywhere: false };

impl Tab {
    pub fn account(&self) -> &AccountClient {
        self.app.account().expect("the online chunk has loaded")
    }

    /// Closes the page and opens another, while nothing gets through to the server.
    pub fn reopen(&mut self) {
        self.send(Event::Hidden);
        *self = self.browser.open().with(Chunk::Online);
        self.fail_requests();
    }

    pub fn deal_and_play(&mut self, deal: &str, moves: &str) {
        self.deal(deal);
        self.play(moves);
    }

    pub fn give_up_for(&mut self, deal: &str) {
        self.send(give_up_for(deal));
    }

    pub fn choose(&mut self, takes_other: bool) {
        self.send(Command::ChooseBoard { takes_other });
    }

    /// The server deals with the oldest request. Returns the event that would tell the page.
    pub fn serve_one(&mut self) -> Event {
        let ((ticket, post), browser) = (self.posts.pop_front().unwrap(), &self.browser);
        if browser.is_offline.get() {
            return Event::Posted(ticket, None);
        }
        let answer = browser.server.accounts.answer(&browser.cookie.borrow(), &post);
        Event::Posted(ticket, Some(browser.receive(answer)))
    }

    /// The server deals with the oldest request, and the page gets neither reply nor cookie.
    pub fn lose_reply(&mut self) {
        let (ticket, post) = self.posts.pop_front().unwrap();
        self.browser.server.accounts.answer(&self.browser.cookie.borrow(), &post);
        self.send(Event::Posted(ticket, None));
    }

    pub fn answer_one(&mut self) {
        let reply = self.serve_one();
        self.send(reply);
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
            self.send(Event::Posted(ticket, None));
        }
    }

    /// The server gets an exchange, and the page no reply.
    pub fn send_unanswered(&mut self) {
        self.send(Event::Online);
        self.lose_reply();
        self.fail_requests();
    }

    /// Exchanges until nothing more is sent, and returns whether the player is asked to choose.
    pub fn sync(&mut self) -> bool {
        self.answer_all();
        for round in 0..9 {
            self.send(Event::Online);
            let is_empty = self.posts.iter().all(|(_, post)| post.body.contains(r#""game":null"#));
            self.answer_all();
            let is_asked = self.conflict().is_some();
            let is_cut_off = self.browser.is_offline.get() || self.account().has_session_ended();
            if is_asked || (is_empty && round > 0) || is_cut_off {
                return is_asked;
            }
        }
        panic!("it would send for ever");
    }

    pub fn start(&mut self, task: Task) {
        self.send(AccountCommand::Start(TaskId(0), task));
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
        self.account().brings_by_default(self, username)
    }

    /// Whether the Account dialog would offer to claim some.
    pub fn has_left_games(&mut self) -> bool {
        self.send(AccountCommand::LookForLeftGames { has_accounts: true });
        self.answer_all();
        self.account().has_left_games(self)
    }

    pub fn record(&self, numbers: std::ops::Range<usize>) {
        let lines: String = numbers.map(|number| format!("line {number}\n")).collect();
        self.browser.record(self.storage().owner.ledgers(), &lines);
    }

    pub fn status(&self) -> SyncStatus {
        self.account().status(self).unwrap()
    }

    pub fn saved(&self) -> Saved {
        self.status().saved
    }

    /// Whether it shows no game, nickname or statistics of anyone's.
    pub fn is_fresh(&self) -> bool {
        self.own().played().is_empty() && self.nickname().is_empty() && self.statistics().is_empty()
    }
}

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

pub fn claim(username: &str, keeps_data: bool) -> Task {
    Task::SettleLeftGames { username: username.to_owned(), keeps_data }
}

pub fn give_up_for(deal: &str) -> Command {
    Command::Open(Box::new(Game::from_link(&format!("deal={deal}")).unwrap()), OnLeaving::GiveUp)
}
