//! What passes between the page and the worker. Both come from one build, so it has no version.
//!
//! A game travels as its link and a move as its notation, so the engine checks both on arrival.

use freecell_engine::Deal;
use freecell_solver::{Grade, Outlook, Rating, Reachable};
use serde::{Deserialize, Serialize};

use crate::{Aim, DealCriteria, Reason};

/// It replaces the request before it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Request {
    pub id: u64,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Question {
    /// It only ends the work in hand, and gets no reply.
    Rest,
    Deal(DealCriteria),
    Verdict {
        link: String,
    },
    /// For play with or without automatic safe cards.
    Hints {
        link: String,
        auto_safe: bool,
    },
    Par {
        link: String,
    },
    /// For the win from the start that is proven shortest.
    Shortest {
        link: String,
    },
    Grade {
        link: String,
    },
    Rating {
        link: String,
    },
    Review {
        link: String,
    },
    /// For the last move, which has lost.
    Reason {
        link: String,
    },
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Reply {
    /// That of its request.
    pub id: u64,
    pub is_last: bool,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Answer {
    /// In a last reply, the searcher could not tell. In any other, it is still at work.
    Nothing,
    Deal(Deal),
    Verdict(Winnability),
    /// One for each move that the player makes on the way to a win.
    Hints(Vec<UncheckedHint>),
    Par(usize),
    Shortest(Vec<String>),
    Grade(Grade),
    Rating(Rating),
    Reason(Reason),
    /// Those of a review that have been found since the last reply.
    Moments(Vec<UncheckedMoment>),
}

/// A [`freecell_solver::Verdict`] without its line.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Winnability {
    Winnable,
    Unwinnable,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct UncheckedHint {
    pub chosen: String,
    pub aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct UncheckedMoment {
    pub outlook: Outlook,
    pub win: Option<UncheckedWin>,
    pub left: Option<Reachable>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct UncheckedWin {
    pub moves: Vec<String>,
    pub aim: Aim,
}
