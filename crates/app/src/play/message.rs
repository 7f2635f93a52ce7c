//! What the player is told, as data. The page has the words.

use freecell_account::Device;
use freecell_coach::Light;
use freecell_engine::{Card, Hand, LinkError, Move, Pile, Position, Refusal, SaveError, Waiting};

use crate::Prompt;

/// What the status line says until the next action.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Welcome,
    HowToLift,
    Prompt(Prompt),
    Refused(Refusal),
    /// Of the cards that the player meant, only those from this one fitted.
    MovedPart(Card),
    Restarted,
    RemovedElsewhere,
    /// Send home has left a card that could go.
    NotSafeYet(Waiting),
    NothingToSendHome,
    CannotAutoFinish,
    NotInRace,
    NotInPractice,
    OnlyWatching,
    LightIsOff,
    CoachUnavailable,
    /// There is no hint, under this light.
    NoHint(Light),
    NothingToRewind,
    /// Rewind has gone back to before this move, which lost the game.
    RewoundTo(Box<Position>, Move),
    RewoundToKnownWin,
    TooFarToRewind,
    /// Any deal was dealt, since the coach found none that meets the criteria.
    NoSuchDeal,
    /// The same, since the coach is unavailable.
    DealtWithoutCoach,
    CarriedOn {
        device: Device,
    },
    SignedIn {
        username: String,
    },
    SignedOut,
    AccountDeleted,
    AccountLeft,
    SendHomeIsOn,
    OneTapIsOn,
}

/// News that stays on the screen until it is dismissed.
#[derive(Clone, Debug, PartialEq)]
pub enum Alert {
    BadLink(LinkError),
    LinkAtTable,
    Unreadable { saves: usize, first: SaveError },
    ManyGames(usize),
    SessionEnded,
    AccountGone,
    StorageIsTemporary,
}

/// What only screen readers are told.
#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    /// Another game, or another board of a table, is shown.
    Opened,
    Moved {
        before: Position,
    },
    Undone {
        before: Position,
    },
    Rewound,
    NothingToUndo,
    NothingToRedo,
    Holding(Hand),
    PutDown,
    Pile(Pile),
    Whereabouts(Card),
    Light(Light),
}
