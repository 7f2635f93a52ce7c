//! Which board the page shows.

use freecell_table::{Board, MemberView, Mirror, Phase, Run};

use super::club::Club;
use crate::play::{Clock, Play, Visit};

/// `None` is the player's own game.
pub fn shown(club: &Club) -> Option<(&MemberView, &Board)> {
    let mirror = club.mirror.as_ref()?;
    let with_board = |id| Some((mirror.member(id)?, mirror.board(id)?));
    let me = mirror.member(mirror.me)?;
    let chosen = club.looking_at.filter(|_| !mirror.is_racing()).and_then(with_board);
    chosen.or_else(|| match (me.is_seated, me.run) {
        (true, None) => None,
        (true, Some(_)) => with_board(me.id),
        (false, _) => mirror.view.members.iter().find_map(|member| with_board(member.id)),
    })
}

/// Writes to the page's state only if there is a change, since each write comes back here.
pub fn set(club: &Club, play: Play) {
    let (Some(mirror), Some((member, board))) = (&club.mirror, shown(club)) else {
        if play.read().visit().is_some() {
            play.write().end_visit();
        }
        return;
    };
    let is_own = member.id == mirror.me;
    let visit = Visit {
        key: (member.id, board.id),
        title: if is_own { "Your race".into() } else { format!("Watching {}", member.name) },
        victory: if is_own { "All home!".into() } else { format!("{} is home", member.name) },
        is_playable: is_own && mirror.is_racing(),
        clock: clock(mirror, member, club.clock_lead),
    };
    let is_current = {
        let state = play.read();
        state.visit() == Some(&visit) && !state.is_behind(board.moves(), board.total)
    };
    if !is_current {
        play.write().pay_visit(visit, &board.game());
    }
}

fn clock(mirror: &Mirror, member: &MemberView, lead: i64) -> Clock {
    match (member.run, mirror.view.phase) {
        (Some(Run::Won(time) | Run::Resigned(time)), _) => Clock::Stopped(time),
        (Some(Run::Racing), Phase::Racing { started_at, .. }) => {
            Clock::Since(started_at as i64 - lead)
        }
        _ => Clock::None,
    }
}
