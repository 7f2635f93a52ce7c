//! All that the page knows of tables, and its line to one.

mod hearing;

use freecell_engine::{Game, Id};
use freecell_table::{Greeting, MemberId, Mirror, Request, VERSION};
use serde::Deserialize;

use super::line::{self, LOCAL, Line, Local, REMOTE, Remote};
use crate::platform::storage::{self, Area};
use crate::platform::{self, network, time};
use crate::saves::Store;

/// The table and secret of the last place that this browser held, for after its tab has closed.
const LAST_PLACE: &str = "last-table";
const TRIES_TO_ENTER: u32 = 3;

#[derive(Clone, Default, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub struct Server {
    pub has_tables: bool,
    pub public_url: Option<String>,
    #[serde(skip)]
    pub is_unreachable: bool,
}

#[derive(Default)]
pub struct Club {
    /// `None` until the host has been asked.
    pub server: Option<Server>,
    line: Line,
    pub mirror: Option<Mirror>,
    pub invitation: Option<String>,
    /// The table that the address bar names.
    pub in_address: Option<String>,
    /// The last refusal or farewell.
    pub problem: String,
    pub needs_reload: bool,
    /// Whether the player has yet to be shown why they are no longer at a table.
    pub has_bad_news: bool,
    /// Whose board to show. `None` is the player's own game.
    pub looking_at: Option<MemberId>,
    pub muted: Vec<MemberId>,
    pub is_panel_open: bool,
    pub unread: usize,
    /// A chat message until the table confirms it.
    unconfirmed_chat: Option<String>,
    /// One that did not arrive, to be put back in its field.
    pub returned_chat: Option<String>,
    pub speaks_chat: bool,
    /// The latest news of the table, chat aside.
    pub notice: String,
    /// For screen readers.
    pub news: String,
    /// The table's clock less the page's steady one.
    pub clock_lead: i64,
    /// After a refusal, when the board may be sent again.
    paused_until: Option<u64>,
}

fn place(text: &str) -> Option<Greeting> {
    let (table, secret) = text.split_once(' ')?;
    Some(Greeting {
        version: VERSION,
        table: Some(table.into()),
        secret: secret.into(),
        name: None,
        sits: false,
    })
}

impl Club {
    /// Returns to the table that this tab was at, if any.
    pub fn resume() -> Club {
        let mut club = Club::default();
        if let Some(greeting) = Area::Session.get(REMOTE).as_deref().and_then(place) {
            club.line = Line::Remote(Remote::new(greeting));
        } else if let Some(stored) = Area::Session.get(LOCAL) {
            club.open_local(Some(&stored));
        }
        club
    }

    pub fn learn_of_server(&mut self, text: Option<String>) {
        let server = text.map(|text| serde_json::from_str(&text).unwrap_or_default());
        self.server = server.or(Some(Server { is_unreachable: true, ..Server::default() }));
    }

    /// A link to the table that the player is already at needs no answer.
    pub fn invite(&mut self, table: String) {
        let is_new = !table.is_empty() && self.table() != Some(&table);
        self.invitation = is_new.then_some(table);
        if is_new {
            self.problem.clear();
        }
    }

    /// The id of the table on the server that the player is at, or is calling.
    pub fn table(&self) -> Option<&String> {
        if let Line::Remote(remote) = &self.line { remote.greeting.table.as_ref() } else { None }
    }

    /// Whether the page is calling a table at which it has a place, and has not yet seen it.
    pub fn is_returning(&self) -> bool {
        self.mirror.is_none()
            && matches!(&self.line, Line::Remote(remote) if remote.greeting.name.is_none())
    }

    pub fn is_racing(&self) -> bool {
        self.mirror.as_ref().is_some_and(Mirror::is_racing)
    }

    pub fn is_local(&self) -> bool {
        matches!(self.line, Line::Local(_))
    }

    pub fn is_connecting(&self) -> bool {
        matches!(&self.line, Line::Remote(remote) if !remote.is_open())
    }

    /// Joins the table of the invitation, or else starts one.
    pub fn enter(&mut self, name: &str, sits: bool) {
        let secret = [(); 2].map(|()| Id::random(&mut platform::rng()).to_string()).concat();
        let table = self.invitation.clone();
        self.call(Greeting { version: VERSION, table, secret, name: Some(name.into()), sits });
    }

    /// The greeting that would resume this browser's last place, unless it is invited elsewhere.
    pub fn earlier_place(&self) -> Option<Greeting> {
        place(&storage::read_setting(LAST_PLACE)?)
            .filter(|place| self.invitation.is_none() || place.table == self.invitation)
    }

    pub fn call(&mut self, greeting: Greeting) {
        self.leave();
        self.line = Line::Remote(Remote::new(greeting));
    }

    pub fn open_local(&mut self, stored: Option<&str>) {
        self.leave();
        self.line = Local::open(stored).map_or(Line::None, |local| Line::Local(Box::new(local)));
        self.wake();
    }

    /// Without a connection, the table frees the place in its own time.
    pub fn leave(&mut self) {
        if matches!(&self.line, Line::Remote(remote) if remote.is_open()) {
            line::send(&Request::Leave);
            storage::write_setting(LAST_PLACE, "");
        }
        self.hang_up();
        self.problem.clear();
    }

    pub fn ask(&mut self, request: &Request) {
        self.problem.clear();
        if let (Request::Chat { text }, false) = (request, self.is_connecting()) {
            self.unconfirmed_chat = Some(text.clone());
        }
        self.send(request);
    }

    /// Returns whether there was anything to send.
    pub fn send_board(&mut self, game: &Game) -> bool {
        let is_free = !self.is_connecting() && self.paused_until.is_none();
        let request =
            self.mirror.as_mut().filter(|_| is_free).and_then(|mirror| mirror.catch_up(game));
        request.map(|request| self.send(&request)).is_some()
    }

    pub fn open_panel(&mut self, is_open: bool) {
        (self.is_panel_open, self.unread) = (is_open, 0);
    }

    pub fn is_due(&self) -> bool {
        self.paused_until.is_some_and(|until| time::steady_clock() >= until)
            || match &self.line {
                Line::None => false,
                Line::Remote(remote) => remote.is_due(),
                Line::Local(local) => local.is_due(),
            }
    }

    pub fn wake(&mut self) {
        self.paused_until = self.paused_until.filter(|&until| time::steady_clock() < until);
        match &mut self.line {
            Line::Remote(remote) if remote.is_due() => remote.wake(),
            Line::Local(local) => local.turn(None).iter().for_each(|event| self.receive(event)),
            _ => {}
        }
        self.check_line();
    }

    pub fn wants_socket(&self) -> bool {
        matches!(&self.line, Line::Remote(remote) if remote.wants_socket())
    }

    pub fn note_socket(&mut self, is_made: bool) {
        if let Line::Remote(remote) = &mut self.line {
            if is_made { remote.connecting() } else { remote.lose() }
        }
    }

    /// Acts on a line that has been lost.
    fn check_line(&mut self) {
        if self.is_connecting() && self.unconfirmed_chat.is_some() {
            self.returned_chat = self.unconfirmed_chat.take();
        }
        if let Line::Remote(Remote {
            greeting: Greeting { name: Some(_), .. },
            failures: TRIES_TO_ENTER..,
            ..
        }) = self.line
        {
            self.hang_up();
            self.problem =
                "The server could not be reached, or refuses this page’s address.".into();
        }
    }

    fn send(&mut self, request: &Request) {
        match &mut self.line {
            Line::Remote(remote) if remote.is_open() => line::send(request),
            Line::Local(local) => {
                local.turn(Some(request)).iter().for_each(|event| self.receive(event));
            }
            _ => self.problem = "There is no connection just now. Try again in a moment.".into(),
        }
    }

    fn hang_up(&mut self) {
        network::disconnect();
        [REMOTE, LOCAL].into_iter().for_each(|key| Area::Session.remove(key));
        (self.line, self.mirror, self.looking_at) = (Line::None, None, None);
        self.muted.clear();
    }
}
