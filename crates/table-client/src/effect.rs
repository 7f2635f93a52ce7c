//! What a step leaves for the page to do. The crate's own docs say how.

use crate::{Notice, RequestId};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(freecell_play::Effect),
    /// This step has changed [`Play`](freecell_play::Play). It comes once, last.
    PlayStepped,
    AskHost,
    OpenSocket(RequestId),
    Send(String),
    CloseSocket,
    AskDealer(RequestId, String),
    StopDealer,
    SetTimer {
        ms: u64,
    },
    /// The table's link. The address then invites others, and brings a restored tab back.
    ShowInAddress(Option<String>),
    /// For screen readers.
    Announce(Vec<Notice>),
    /// A chat message that did not arrive.
    ReturnChat(String),
    /// Someone has signed out, and the next person must not see what they typed or were told.
    ClearText,
    /// The player's race has begun, and the panel may be in the way.
    UncoverBoard,
}
