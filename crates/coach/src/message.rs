//! What passes between the page and the worker. Both come from one build, so it has no version.
//!
//! A request is `<id> <topic> <subject>`, and replaces the one before it. A reply is
//! `<id> more <body>` while the work goes on, and `<id> done <body>` at its end.

/// What a request asks for. Its subject is a game's link, unless said here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// Nothing: it only ends the work in hand.
    Rest,
    Verdict,
    Line,
    /// A line for play with automatic safe cards.
    SafeLine,
    Par,
    Grade,
    Review,
    Rating,
    /// Its subject is a [`crate::Wish`].
    Deal,
}

const TOPICS: [(&str, Topic); 9] = [
    ("rest", Topic::Rest),
    ("verdict", Topic::Verdict),
    ("line", Topic::Line),
    ("safe-line", Topic::SafeLine),
    ("par", Topic::Par),
    ("grade", Topic::Grade),
    ("review", Topic::Review),
    ("rating", Topic::Rating),
    ("deal", Topic::Deal),
];

/// The body of a verdict, with the meaning of [`freecell_solver::Verdict`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Winnable,
    Unwinnable,
    Unknown,
}

impl Finding {
    pub fn name(self) -> &'static str {
        ["winnable", "unwinnable", "unknown"][self as usize]
    }

    pub fn parse(text: &str) -> Finding {
        let known = [Finding::Winnable, Finding::Unwinnable];
        known.into_iter().find(|finding| finding.name() == text).unwrap_or(Finding::Unknown)
    }
}

pub struct Request<'a> {
    pub id: u64,
    pub topic: Topic,
    pub subject: &'a str,
}

impl Request<'_> {
    pub fn write(&self) -> String {
        format!("{} {} {}", self.id, TOPICS[self.topic as usize].0, self.subject)
    }

    pub fn parse(text: &str) -> Option<Request<'_>> {
        let (id, name, subject) = parts(text)?;
        let &(_, topic) = TOPICS.iter().find(|(known, _)| *known == name)?;
        Some(Request { id, topic, subject })
    }
}

pub struct Reply<'a> {
    pub id: u64,
    pub is_last: bool,
    pub body: &'a str,
}

impl Reply<'_> {
    pub fn write(&self) -> String {
        format!("{} {} {}", self.id, if self.is_last { "done" } else { "more" }, self.body)
    }

    pub fn parse(text: &str) -> Option<Reply<'_>> {
        parts(text).map(|(id, state, body)| Reply { id, is_last: state == "done", body })
    }
}

fn parts(text: &str) -> Option<(u64, &str, &str)> {
    let (id, rest) = text.split_once(' ')?;
    let (word, rest) = rest.split_once(' ')?;
    Some((id.parse().ok()?, word, rest))
}
