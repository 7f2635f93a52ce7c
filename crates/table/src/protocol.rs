//! What passes between a page and a table, as JSON.

use freecell_engine::Variant;
use serde::{Deserialize, Serialize};

use crate::{Board, Edit, Name, Refusal, Strength};

/// Any change that an older page or server cannot ignore needs a new one.
pub const VERSION: u32 = 2;

/// [`Farewell::Version`] as it is sent. Pages of every version read it, so it must never change.
pub const OTHER_VERSION: &str = r#"{"type":"farewell","kind":"version","reason":"This page and the server are of different versions. Reload the page."}"#;

/// Public at its table, and never used twice there.
pub type MemberId = u32;

/// A connection's first message.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Greeting {
    pub version: u32,
    /// What the link has after `#table=`. `None` starts a new table.
    pub table: Option<String>,
    /// Chosen by the page, and told to nobody else. Coming back with it resumes the same member.
    pub secret: String,
    /// `None` only resumes, so that a removed member does not come back by reconnecting.
    pub name: Option<String>,
    pub sits: bool,
}

/// No request names its sender, who is known from the connection alone.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    /// Puts the sender's own game, as a link, on their board.
    Show {
        link: String,
        total: u32,
    },
    Edit(Edit),
    /// It may be sent again, since a repeat of its random id is ignored.
    Chat {
        id: u32,
        text: String,
    },
    Sit,
    Stand,
    AddBot {
        strength: Strength,
    },
    Remove {
        member: MemberId,
    },
    /// From now on, only a link with this random code admits newcomers.
    RenewLink {
        code: String,
    },
    Start {
        game: Variant,
        is_linear: bool,
        cells: u8,
    },
    Resign,
    /// Ends a race in which only bots, or people who are away, still play.
    EndRace,
    Leave,
    Ping,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Welcome {
        table: String,
        you: MemberId,
        chat: Vec<Chat>,
        /// Those of the member's latest chat messages that the table has taken.
        chat_ids: Vec<u32>,
    },
    View(View),
    Board {
        member: MemberId,
        board: Box<Board>,
    },
    /// To its own sender, this is the acknowledgement.
    Edited {
        member: MemberId,
        edit: Edit,
    },
    /// What a racer learns of a rival's edit.
    Progress {
        member: MemberId,
        home: usize,
        total: u32,
    },
    Chat {
        id: u32,
        chat: Chat,
    },
    Refused {
        cause: Refusal,
        /// The chat message that was refused, if it was one.
        chat_id: Option<u32>,
    },
    /// The last message of a connection, which should not be opened again.
    Farewell(Farewell),
    Pong,
}

impl From<Refusal> for Event {
    fn from(cause: Refusal) -> Event {
        Event::Refused { cause, chat_id: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Farewell {
    /// The greeting was refused, and another might do.
    Refused { cause: Refusal },
    /// The page must be reloaded.
    Version,
    /// The table has closed, or the member has left it or been removed.
    Gone { cause: Refusal },
    /// The secret holds no place at this table, which could be joined afresh.
    Unknown,
    /// The member has connected from another tab.
    Elsewhere,
}

impl Farewell {
    pub fn cause(self) -> Refusal {
        match self {
            Farewell::Refused { cause } | Farewell::Gone { cause } => cause,
            Farewell::Version => Refusal::OtherVersion,
            Farewell::Unknown => Refusal::NoMember,
            Farewell::Elsewhere => Refusal::OtherTab,
        }
    }
}

/// Only people chat.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Chat {
    pub member: MemberId,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct View {
    /// The table's clock, against which all its times are given.
    pub now: u64,
    pub host: MemberId,
    pub members: Vec<MemberView>,
    pub phase: Phase,
    /// Of the last race, until the next begins.
    pub results: Vec<Placing>,
    /// How long the server was down in the race, or in that of the results.
    pub outage_ms: u64,
}

impl View {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn is_seated(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| member.is_seated)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: Name,
    pub is_seated: bool,
    pub is_present: bool,

    pub run: Option<Run>,
    pub home: usize,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    #[default]
    Open,
    Countdown {
        starts_at: u64,
    },
    Racing {
        started_at: u64,
        ends_at: u64,
    },
}

/// How a racer stands. Times are from the start of the race.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Run {
    Racing,
    Won(u64),
    Resigned(u64),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Placing {
    pub name: Name,
    /// [`Run::Racing`] here means that time ran out.
    pub run: Run,
    pub home: usize,
    pub total: u32,
}
