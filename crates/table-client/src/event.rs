//! What can happen to a [`TableClient`](crate::TableClient).

use freecell_table::{MemberId, Strength};

use crate::Host;

/// Names one socket or one request to the dealer, so that a late answer to an earlier one is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub(crate) u32);

#[derive(Clone, Debug)]
pub enum Event {
    Started,
    Command(Command),
    PlayChanged,
    /// A link has named this table.
    Invitation(String),
    HostAnswered(Host),
    Online,
    Socket(RequestId, SocketEvent),
    DealerReplied(RequestId, String),
    DealerFailed(RequestId),
    /// The answer to [`Effect::SetTimer`](crate::Effect::SetTimer).
    Timer,
}

#[derive(Clone, Debug)]
pub enum SocketEvent {
    Opened,
    Message(String),
    Closed,
}

/// What the player asks for.
#[derive(Clone, Debug)]
pub enum Command {
    /// Joins the table of the invitation, or else starts one. The name is kept for the next time.
    Enter {
        name: String,
        sits: bool,
    },
    /// Returns to the last seat that this browser held.
    CarryOn,
    RaceComputer(Strength),
    Leave,
    Sit,
    Stand,
    AddBot(Strength),
    Remove(MemberId),
    RenewLink,
    /// Under the rules that the player last chose for their own games.
    StartRace,
    Resign,
    EndRace,
    Chat(String),
    ToggleMute(MemberId),
    /// Shows a member's board. For the player themselves, it is [`Command::ShowOwnGame`].
    LookAt(MemberId),
    ShowOwnGame,
    ShowPanel(bool),
    DismissError,
}
