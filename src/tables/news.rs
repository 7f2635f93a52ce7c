//! What a screen reader is told when the table changes.

use freecell_table::{MemberId, Phase, Run, View};

use crate::wording::joined;

pub fn between(old: &View, new: &View, me: MemberId) -> String {
    if old.members.is_empty() {
        let mut names = new.members.iter().map(|member| member.name.clone());
        return format!("At the table: {}.", joined(&mut names, ", "));
    }
    let mut news = Vec::new();
    for other in new.members.iter().filter(|member| member.id != me) {
        let deed = match (old.member(other.id).map(|earlier| earlier.run), other.run) {
            (None, _) => "has joined",
            (Some(Some(Run::Racing)), Some(Run::Won(_))) => "has won",
            (Some(Some(Run::Racing)), Some(Run::Resigned(_))) => "has resigned",
            _ => continue,
        };
        news.push(format!("{} {deed}.", other.name));
    }
    let left = old.members.iter().filter(|earlier| new.member(earlier.id).is_none());
    news.extend(left.map(|member| format!("{} has left.", member.name)));
    news.extend((new.host == me && old.host != me).then(|| "You are now the host.".to_owned()));

    let mut order = new.results.iter().map(|placing| placing.name.clone());
    news.extend(match (old.phase, new.phase) {
        (Phase::Open, Phase::Countdown { .. }) => Some("The race starts in five seconds.".into()),
        (Phase::Open | Phase::Countdown { .. }, Phase::Racing { .. }) => {
            Some("The race is on.".into())
        }
        (Phase::Racing { ends_at: was, .. }, Phase::Racing { ends_at, .. }) if ends_at < was => {
            Some("Five minutes are left.".into())
        }
        (Phase::Racing { .. }, Phase::Open) => {
            Some(format!("The race is over. The order: {}.", joined(&mut order, ", ")))
        }
        _ => None,
    });
    news.join(" ")
}
