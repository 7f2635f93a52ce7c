//! What a step leaves for the page to do.

use freecell_engine::{Id, Save};

use crate::Announcement;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sends the text to the coach's worker, starting that if need be.
    AskCoach(String),
    StopCoach,
    /// Asks for one [`Event::Timer`](crate::Event::Timer), in place of any that has not yet come.
    SetTimer {
        ms: u64,
    },
    /// Adds lines to each of these ledgers.
    Record {
        ledgers: Vec<String>,
        lines: String,
    },
    /// Asks the browser not to clear the site's data of its own accord.
    PersistStorage,
    Sound(Sound),
    Announce(Box<Announcement>),
    /// The key was the game's, so the browser must not act on it too.
    ConsumeKey,
    /// Moves the focus to the scene's cursor.
    FocusCursor,
    /// For the table client: a link has named this table.
    Invitation(String),
    /// For the account client.
    Report(Report),
    /// For the practice client.
    Practice(PracticeRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PracticeRequest {
    /// A link that begins with `puzzle=` or `lesson=`.
    Link(String),
    Hint,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Place,
    Home,
    Win,
    Refusal,
}

/// What has become of a game of a player who is signed in.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    GivenUp(Box<Save>),
    /// A board that was not chosen now has this id.
    SetAside(Id),
    /// The player has answered the [`Offer`](crate::Offer).
    Chose {
        takes_offer: bool,
    },
}
