//! All that can happen to an [`App`](crate::App).

use freecell_coach::Reply;
use freecell_engine::Id;

use crate::account::AccountCommand;
use crate::practice::PracticeCommand;
use crate::tables::TableCommand;
use crate::{Chunk, Command, Key, LedgerError, Parts, Ticket};

#[derive(Clone)]
pub enum Event {
    // From the player.
    Command(Command),
    Practice(PracticeCommand),
    Table(TableCommand),
    Account(AccountCommand),
    Key(Key),
    /// The part of an address after its `#`, which the page has taken out of the address bar.
    Link(String),
    /// The browser's Back or Forward has led to an address with this after its `#`.
    HistoryStepped(String),

    // From the views.
    /// Something on the screen waits for it. A chunk that has failed is asked for again.
    ChunkNeeded(Chunk),
    /// A language's file could not be fetched.
    LanguageFailed,
    /// Games of the statistics that the coach has yet to rate, with the links of their starts.
    UnratedGames(Vec<(Id, String)>),
    /// The deals that the statistics name as [seen](freecell_records::seen).
    SolutionsSeen(Vec<String>),
    StatisticsErased,

    // From the browser.
    /// Another tab has stored something.
    StorageChanged,
    /// This browser erases the data of a site that has not been visited for a while.
    StorageIsTemporary,
    Shown,
    Hidden,
    /// There is a connection again.
    Online,

    // The answers to effects.
    Timer,
    ChunkLoaded(Parts),
    ChunkFailed(Chunk),
    BuildChecked {
        is_outdated: bool,
    },
    HostAnswered(Option<Response>),
    CoachReplied(Reply),
    CoachFailed,
    /// The JSON of a plan, or `None` if the worker failed.
    DealerReplied(Ticket, Option<String>),
    Socket(Ticket, SocketEvent),
    /// `None` if the request failed or timed out.
    Posted(Ticket, Option<Response>),
    /// The first failure, or else the lines of the last [`LedgerJob::Read`](crate::LedgerJob::Read).
    LedgersDone(Ticket, Result<String, LedgerError>),
}

/// An HTTP response of any status.
#[derive(Clone, Debug)]
pub struct Response {
    pub status: u16,
    pub body: String,
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Message(String),
    Closed,
}

impl From<Command> for Event {
    fn from(command: Command) -> Event {
        Event::Command(command)
    }
}

impl From<PracticeCommand> for Event {
    fn from(command: PracticeCommand) -> Event {
        Event::Practice(command)
    }
}

impl From<TableCommand> for Event {
    fn from(command: TableCommand) -> Event {
        Event::Table(command)
    }
}

impl From<AccountCommand> for Event {
    fn from(command: AccountCommand) -> Event {
        Event::Account(command)
    }
}
