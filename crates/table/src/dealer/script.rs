//! A bot's whole game, with the time of each move.

use freecell_engine::{Game, Move, Pile, Position};
use freecell_solver::{Mode, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::BUDGET;
use crate::{BotMove, Strength};

struct Skill {
    mode: Mode,
    /// The mean time for a move that needs thought.
    pause: u64,
    /// In a hundred such moves, how many first try a wrong turn and take it back.
    detours: u32,
}

fn skill(strength: Strength) -> Skill {
    match strength {
        Strength::Gentle => Skill { mode: Mode::Fast, pause: 5_000, detours: 14 },
        Strength::Steady => Skill { mode: Mode::Short { effort: 1_000 }, pause: 4_200, detours: 8 },
        Strength::Sharp => Skill { mode: Mode::Short { effort: 10_000 }, pause: 2_800, detours: 0 },
    }
}

pub fn write(game: &Game, strength: Strength, seed: u64) -> Vec<BotMove> {
    let Skill { mode, pause, detours } = skill(strength);
    let Verdict::Winnable(line) = solve(game.start(), mode, BUDGET).verdict else {
        return Vec::new();
    };
    let mut rng = Pcg32::new(seed, 0);
    let (mut steps, mut position) = (Vec::new(), *game.start());
    // It looks at the cards first.
    let mut at = 2 * pause;
    for (keep, planned) in line.into_iter().enumerate() {
        let mut turns = Vec::new();
        if !is_home(planned) && rng.random_ratio(detours, 100) {
            let astray = wrong_turn(position, planned, &mut rng);
            turns.extend(astray.iter().zip(keep..).map(|(&played, keep)| (keep, Some(played))));
            turns.extend((keep..keep + astray.len()).rev().map(|keep| (keep, None)));
        }
        for (keep, played) in turns.into_iter().chain([(keep, Some(planned))]) {
            let mean = if played.is_none_or(is_home) { pause / 4 } else { pause };
            at += rng.random_range(mean / 2..mean * 3 / 2);
            steps.push(BotMove { at, keep, notation: Move::list(played.as_slice()) });
        }
        position.play(planned).expect("the solver's line is legal");
    }
    steps
}

fn is_home(played: Move) -> bool {
    matches!(played.to(), Pile::Home(_))
}

/// Up to three moves that a player might try instead.
fn wrong_turn(mut position: Position, planned: Move, rng: &mut Pcg32) -> Vec<Move> {
    let mut tried = Vec::new();
    for _ in 0..rng.random_range(1..=3) {
        let mut moves = position.legal_moves();
        moves.retain(|&legal| {
            legal != planned && !is_home(legal) && matches!(legal.from(), Pile::Column(_))
        });
        let Some(&chosen) = moves.get(rng.random_range(0..moves.len().max(1))) else { break };
        tried.push(position.play(chosen).expect("the move is one of the legal ones"));
    }
    tried
}
