//! What the player is told when the table changes.

use freecell_table::{Chat, MemberId, Name, Phase, Run, View};

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Everyone who is at the table when the player arrives.
    AtTable(Vec<Name>),
    Joined(Name),
    Won(Name),
    Resigned(Name),
    Left(Name),
    YouAreHost,
    /// The race starts in five seconds.
    CountdownStarted,
    RaceStarted,
    /// Five minutes are left, since someone has won.
    GraceStarted,
    /// The race's clock has been put back by so much, since the server was down.
    OutageSkipped {
        ms: u64,
    },
    /// The racers, from first to last.
    RaceOver(Vec<Name>),
    RaceCalledOff,
    Chat(Chat),
}

/// The notices of one step. Its number tells a repeat from the last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spoken {
    pub number: u64,
    pub notices: Vec<Notice>,
}

pub(crate) fn between(old: &View, new: &View, me: MemberId) -> Vec<Notice> {
    if old.members.is_empty() {
        return vec![Notice::AtTable(
            new.members.iter().map(|member| member.name.clone()).collect(),
        )];
    }
    let mut notices = Vec::new();
    for other in new.members.iter().filter(|member| member.id != me) {
        let about = match (old.member(other.id).map(|earlier| earlier.run), other.run) {
            (None, _) => Notice::Joined,
            (Some(Some(Run::Racing)), Some(Run::Won(_))) => Notice::Won,
            (Some(Some(Run::Racing)), Some(Run::Resigned(_))) => Notice::Resigned,
            _ => continue,
        };
        notices.push(about(other.name.clone()));
    }
    let left = old.members.iter().filter(|earlier| new.member(earlier.id).is_none());
    for member in left {
        notices.push(Notice::Left(member.name.clone()));
    }
    if new.host == me && old.host != me {
        notices.push(Notice::YouAreHost);
    }
    if let Some(notice) = of_race(old.phase, new) {
        notices.push(notice);
    }
    notices
}

fn of_race(old: Phase, new: &View) -> Option<Notice> {
    match (old, new.phase) {
        (Phase::Open, Phase::Countdown { .. }) => Some(Notice::CountdownStarted),
        (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) => Some(Notice::RaceStarted),
        (Phase::Racing { ends_at: was, .. }, Phase::Racing { ends_at, .. }) if ends_at < was => {
            Some(Notice::GraceStarted)
        }
        (Phase::Countdown { .. } | Phase::Racing { .. }, Phase::Open) => {
            let order: Vec<_> = new.results.iter().map(|placing| placing.name.clone()).collect();
            Some(if order.is_empty() { Notice::RaceCalledOff } else { Notice::RaceOver(order) })
        }
        _ => None,
    }
}
