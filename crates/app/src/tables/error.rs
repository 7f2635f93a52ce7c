use freecell_table::{MemberId, Phase, Refusal, Run, View, limits};

/// Why the last thing that the player asked for did not happen, or why they are no longer at a table.
#[derive(Clone, Debug, PartialEq)]
pub enum TableError {
    Refused(Refusal),
    /// The socket is down just now.
    NoConnection,
    /// No socket could be opened to join a table. The server may refuse this page's address.
    ServerUnreachable,
    /// The worker gave no deal or no moves for the bots, so the race is called off.
    DealerFailed,
}

/// Whether a refusal's reason is still true of the table.
pub(super) fn still_holds(cause: Refusal, view: &View, me: MemberId) -> bool {
    let seated = view.members.iter().filter(|member| member.is_seated).count();
    match cause {
        Refusal::NoSeat | Refusal::WatchingWithoutSeat => seated >= limits::SEATS,
        Refusal::NoRoom => view.members.len() - seated >= limits::WATCHERS,
        Refusal::NoRival => seated < 2,
        Refusal::NotHost => view.host != me,
        Refusal::NotSeated => !view.is_seated(me),
        Refusal::InRace | Refusal::WatchingDuringRace | Refusal::StillRacing => {
            view.phase != Phase::Open
        }
        Refusal::RacerJustGone => {
            view.members.iter().any(|member| member.run == Some(Run::Racing) && !member.is_present)
        }
        _ => true,
    }
}
