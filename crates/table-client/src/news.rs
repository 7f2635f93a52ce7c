//! What the player is told when the table changes. People go by their names.

use freecell_table::{Chat, MemberId, Phase, Run, View};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    /// Everyone who is at the table when the player arrives.
    AtTable(Vec<String>),
    Joined(String),
    Won(String),
    Resigned(String),
    Left(String),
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
    RaceOver(Vec<String>),
    RaceCalledOff,
    Chat(Chat),
}

pub(crate) fn between(old: &View, new: &View, me: MemberId) -> Vec<News> {
    if old.members.is_empty() {
        return vec![News::AtTable(new.members.iter().map(|member| member.name.clone()).collect())];
    }
    let mut news = Vec::new();
    for other in new.members.iter().filter(|member| member.id != me) {
        let about = match (old.member(other.id).map(|earlier| earlier.run), other.run) {
            (None, _) => News::Joined,
            (Some(Some(Run::Racing)), Some(Run::Won(_))) => News::Won,
            (Some(Some(Run::Racing)), Some(Run::Resigned(_))) => News::Resigned,
            _ => continue,
        };
        news.push(about(other.name.clone()));
    }
    let left = old.members.iter().filter(|earlier| new.member(earlier.id).is_none());
    news.extend(left.map(|member| News::Left(member.name.clone())));
    news.extend((new.host == me && old.host != me).then_some(News::YouAreHost));
    news.extend(of_race(old.phase, new));
    news
}

fn of_race(old: Phase, new: &View) -> Option<News> {
    match (old, new.phase) {
        (Phase::Open, Phase::Countdown { .. }) => Some(News::CountdownStarted),
        (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) => Some(News::RaceStarted),
        (Phase::Racing { ends_at: was, .. }, Phase::Racing { ends_at, .. }) if ends_at < was => {
            Some(News::GraceStarted)
        }
        (Phase::Countdown { .. } | Phase::Racing { .. }, Phase::Open) => {
            let order: Vec<_> = new.results.iter().map(|placing| placing.name.clone()).collect();
            Some(if order.is_empty() { News::RaceCalledOff } else { News::RaceOver(order) })
        }
        _ => None,
    }
}
