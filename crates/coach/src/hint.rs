//! Moves that the coach recommends, and why.

use freecell_engine::{Game, Move, Position};

use crate::{Aim, UncheckedHint};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub chosen: Move,
    pub aim: Aim,
}

/// The hints of one way to win, kept for as long as the player stays on it.
pub(crate) struct HintedLine {
    pub auto_safe: bool,
    /// Where it was asked for. It has no steps if none was found.
    pub origin: Position,
    steps: Vec<(Position, Hint)>,
}

impl HintedLine {
    /// Plays the hints through the engine, and keeps them only if they win.
    pub fn check(hints: &[UncheckedHint], game: &Game, auto_safe: bool) -> HintedLine {
        let steps = winning_steps(hints, game.clone(), auto_safe).unwrap_or_default();
        HintedLine { auto_safe, origin: *game.position(), steps }
    }

    /// Should the line come to a position twice, its later visit skips the circle.
    pub fn hints_from(&self, position: &Position) -> impl Iterator<Item = Hint> {
        let here = self.steps.iter().rposition(|(before, _)| before == position);
        self.steps[here.unwrap_or(self.steps.len())..].iter().map(|&(_, hint)| hint)
    }
}

fn winning_steps(
    hints: &[UncheckedHint],
    mut game: Game,
    auto_safe: bool,
) -> Option<Vec<(Position, Hint)>> {
    let mut steps = Vec::new();
    for hint in hints {
        let position = *game.position();
        let chosen = position.parse_move(&hint.chosen).ok()?;
        game.play(chosen, auto_safe).ok()?;
        steps.push((position, Hint { chosen, aim: hint.aim }));
    }
    game.position().is_won().then_some(steps)
}
