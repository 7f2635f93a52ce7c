//! What the review knows of a moment beside its outlook. It stays text until it is asked for.

use freecell_engine::{Card, Move, Position};
use freecell_solver::Reachable;

use crate::{Advice, Aim, Hint};

/// A winning line and its first hint, or what is left of a game that was just lost. A tab parts the two halves.
#[derive(Default)]
pub struct MomentNotes(pub String);

impl MomentNotes {
    pub fn of_line(position: &Position, line: &[Move]) -> Option<MomentNotes> {
        let hint = Hint { chosen: *line.first()?, aim: Aim::of(position, line, |_| true) };
        Some(MomentNotes(format!("{}\t{}", Move::list(line), hint.write(position))))
    }

    pub fn of_loss(Reachable { positions, never_home }: &Reachable) -> MomentNotes {
        let cards: Vec<String> = never_home.iter().map(Card::to_string).collect();
        MomentNotes(format!("{}\t{positions}", cards.join(" ")))
    }

    pub fn hint(&self, position: &Position) -> Option<(Hint, Advice)> {
        Hint::parse(self.0.split_once('\t')?.1, position)
    }

    /// `None` unless the engine wins with it.
    pub fn line(&self, position: &Position) -> Option<Vec<Move>> {
        let (mut end, words) = (*position, self.0.split_once('\t')?.0.split(' '));
        let line = words.map(|word| end.play(end.parse_move(word).ok()?).ok());
        line.collect::<Option<_>>().filter(|_| end.is_won())
    }

    pub fn reachable(&self) -> Option<Reachable> {
        let (cards, positions) = self.0.split_once('\t')?;
        let never_home = cards.split_whitespace().map(Card::parse).collect::<Option<_>>()?;
        Some(Reachable { positions: positions.parse().ok()?, never_home })
    }
}
