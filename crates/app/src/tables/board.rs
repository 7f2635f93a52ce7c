//! Keeping the page's board and the table's in step with each other.

use crate::{Board, RaceClock, TableBoard};
use freecell_table::{MemberView, Phase, Run};

use super::{Joined, TableClient};

use crate::part::Context;

impl TableClient {
    /// A table in the page answers at once, and its answer may end the race.
    pub(super) fn sync_boards(&mut self, cx: &mut Context) {
        loop {
            if let Some(board) = self.board_to_show(cx.play.board()) {
                cx.play.show_board(board);
            }
            let is_played = matches!(cx.play.board(), Board::Own | Board::Race(_));
            if !self.connection.is_open() || !is_played {
                break;
            }
            let joined = self.joined.as_mut().filter(|joined| joined.paused_until.is_none());
            let Some(joined) = joined else { break };
            let Some(request) = joined.mirror.catch_up(cx.play.game()) else { break };
            self.send(request, cx);
        }
        // Without a table, the tab may be keeping its race for a reload.
        if self.joined.is_some() || self.is_returning() {
            self.kept_race.follow(cx);
        }
    }

    /// Whether a race that the tab has kept may still be the player's. A table sends its welcome,
    /// its view and its boards one by one.
    fn awaits_race(&self) -> bool {
        self.joined.as_ref().map_or(self.is_returning(), |Joined { mirror, .. }| {
            mirror.member(mirror.me).is_none()
                || (mirror.is_racing() && mirror.board(mirror.me).is_none())
        })
    }

    /// `None` if `present` will do. Making a board replays its game, too much for every step.
    fn board_to_show(&self, present: &Board) -> Option<Board> {
        if matches!(present, Board::Race(_)) && self.awaits_race() {
            return None;
        }
        let wanted = self.joined.as_ref().and_then(|joined| Some((joined, joined.shown()?)));
        let Some((joined, (member, board))) = wanted else {
            return present.at_table().map(|_| Board::Own);
        };
        let is_own = member.id == joined.mirror.me;
        let is_race = is_own && joined.mirror.is_racing();
        let (id, clock) = ((member.id, board.id), joined.clock(member));
        let player = (!is_own).then(|| member.name.clone());

        let has_moves = match (present, is_race) {
            // A racer is ahead of the table, unless they have played on in another tab.
            (Board::Race(shown), true) => shown.game.total() >= board.total,
            (Board::Watched(shown), false) => {
                (shown.game.total(), shown.game.moves()) == (board.total, board.moves())
            }
            _ => false,
        };
        let is_same =
            |shown: &TableBoard| (shown.id, &shown.player, shown.clock) == (id, &player, clock);
        if has_moves && present.at_table().is_some_and(is_same) {
            return None;
        }
        let board = TableBoard { id, player, clock, game: board.game() };
        Some(if is_race { Board::Race(board) } else { Board::Watched(board) })
    }
}

impl Joined {
    /// `None` is the player's own game.
    pub(super) fn shown(&self) -> Option<(&MemberView, &freecell_table::Board)> {
        let mirror = &self.mirror;
        let with_board = |id| Some((mirror.member(id)?, mirror.board(id)?));
        let me = mirror.member(mirror.me)?;
        let chosen = self.looking_at.filter(|_| !mirror.is_racing()).and_then(with_board);
        chosen.or_else(|| match (me.is_seated, me.run) {
            (true, None) => None,
            (true, Some(_)) => with_board(me.id),
            (false, _) => mirror.view.members.iter().find_map(|member| with_board(member.id)),
        })
    }

    fn clock(&self, member: &MemberView) -> Option<RaceClock> {
        match (member.run?, self.mirror.view.phase) {
            (Run::Won(time) | Run::Resigned(time), _) => Some(RaceClock::Stopped(time)),
            (Run::Racing, Phase::Racing { started_at, .. }) => {
                Some(RaceClock::Since(started_at as i64 - self.clock_lead))
            }
            (Run::Racing, _) => None,
        }
    }
}
