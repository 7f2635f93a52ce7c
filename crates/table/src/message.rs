//! What passes between a page and a table, as JSON.

use serde::{Deserialize, Serialize};

use crate::Board;

/// Any change that an older page or server cannot ignore needs a new one.
pub const VERSION: u32 = 1;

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
    Chat {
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
    Start {
        is_linear: bool,
        cells: u8,
    },
    Resign,
    /// Ends a race in which only bots, or people who are away, still play.
    EndRace,
    Leave,
    Ping,
}

/// Keeps the first moves of a board, and plays others after them. That covers moves and undos.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// [`Board::id`], so that an edit on its way cannot land on a later board.
    pub board: u32,
    /// One more than [`Board::edits`]. A repeat is thus never played twice.
    pub number: u32,
    pub keep: usize,
    /// In explicit notation, separated by spaces.
    pub moves: String,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Welcome {
        table: String,
        you: MemberId,
        chat: Vec<Chat>,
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
    Chat(Chat),
    Refused {
        reason: String,
    },
    /// The last message of a connection, which should not be opened again.
    Farewell {
        kind: Farewell,
        reason: String,
    },
    Pong,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Farewell {
    /// The greeting was refused, and another might do.
    Refused,
    /// The page must be reloaded. Every version of the protocol keeps this as it is.
    Version,
    /// The table has closed, or the member has left it or been removed.
    Gone,
    /// The secret holds no place at this table, which could be joined afresh.
    Unknown,
    /// The member has connected from another tab.
    Elsewhere,
}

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
    pub name: String,
    pub is_seated: bool,
    pub is_present: bool,
    pub bot: Option<Strength>,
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
    pub name: String,
    /// [`Run::Racing`] here means that time ran out.
    pub run: Run,
    pub home: usize,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    Gentle,
    Steady,
    Sharp,
}

impl Strength {
    pub const ALL: [Strength; 3] = [Strength::Gentle, Strength::Steady, Strength::Sharp];

    pub const fn name(self) -> &'static str {
        ["Gentle", "Steady", "Sharp"][self as usize]
    }
}
