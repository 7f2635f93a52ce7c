//! The moves that lose the player's game: telling why, and keeping them for review and practice.

use freecell_coach::{Coach, Reason};
use freecell_engine::{Game, Id};
use freecell_records::Blunder;

use super::Play;

/// The move that has lost the open game, once the coach has found it.
#[derive(Clone, Copy)]
pub(super) struct LosingMove {
    series: Id,
    blunder: Blunder,
    is_recorded: bool,
}

pub(crate) fn losing_move(coach: &Coach, game: &Game) -> Option<Blunder> {
    let moment = coach.losing_moment()?;
    Some(Blunder { position: game.position_after(moment), played: *game.moves().get(moment)? })
}

impl Play {
    /// Why the game on the board is lost, for a player who wants to be told.
    pub fn reason_for_loss(&self) -> Option<Reason> {
        let coach = self.coach().filter(|_| self.tells_light())?;
        let Blunder { position, played } = losing_move(coach, self.game())?;
        coach.reason(&position, played)?
    }

    pub(crate) fn explain(&mut self, Blunder { position, played }: &Blunder) {
        self.coach.findings.explain(position, *played);
    }

    /// It is recorded once it is told or taken back. Any sooner, the list of exercises would tell
    /// what the light does not.
    pub(super) fn follow_losing_move(&mut self) {
        let save = self.own.save();
        let found = losing_move(&self.coach.findings, &save.game).map(|it| (save.series, it));
        let known = self.losing_move.map(|known| (known.series, known.blunder));
        if found != known {
            if known.is_some_and(|(series, _)| series == save.series) {
                self.record_losing_move();
            }
            self.losing_move =
                found.map(|(series, blunder)| LosingMove { series, blunder, is_recorded: false });
        }
        if let Some((_, blunder)) = found
            && (self.known_light().is_some() || self.is_reviewing())
        {
            self.explain(&blunder);
            self.record_losing_move();
        }
    }

    pub(super) fn record_losing_move(&mut self) {
        if let Some(losing) = self.losing_move.as_mut().filter(|losing| !losing.is_recorded) {
            losing.is_recorded = true;
            let line = losing.blunder.made(losing.series, self.now.wall_ms);
            self.record(line);
        }
    }
}
