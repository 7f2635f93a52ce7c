//! Makes bench/positions.txt, or the like for a game that it is given: games by a player who follows the solver two moves in three, and
//! otherwise moves at random. Each line is a verdict and a link whose last move led to it.
//!
//! A lost position is the first of its game, so the coach can infer none from the one before.

use freecell_engine::{Deal, DealKind, Game, Move, Pile, Rules, Variant};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

const WINNABLE: usize = 700;
const LOST: usize = 300;

fn main() {
    let variant = std::env::args().nth(1).map(|name| name.parse().expect("name a game"));
    let rules = Rules::of(variant.unwrap_or(Variant::FreeCell));
    let mut rng = Pcg32::new(1, 1);
    let (mut winnable, mut lost) = (0, 0);
    while winnable < WINNABLE || lost < LOST {
        let mut game = imperfect_game(rules, &mut rng);
        // The deal itself cannot be won.
        if game.moves().is_empty() {
            continue;
        }
        if !game.position().is_won() && lost < LOST {
            lost += 1;
            println!("unwinnable {}", game.to_link());
        }
        if game.moves().len() > 1 && winnable < WINNABLE {
            winnable += 1;
            game.rewind(rng.random_range(1..game.moves().len()));
            println!("winnable {}", game.to_link());
        }
    }
}

/// Plays a random deal until it is won, or can no longer be.
fn imperfect_game(rules: Rules, rng: &mut Pcg32) -> Game {
    let mut game = Game::from_deal(Deal::random(DealKind::Microsoft, rng), rules);
    let mut line = Vec::new();
    while !game.position().is_won() {
        if line.is_empty() {
            line = match solve(game.position(), Mode::Short { effort: 2_000 }, DEFAULT_BUDGET)
                .verdict
            {
                Verdict::Winnable(line) => line,
                Verdict::Unwinnable => break,
                Verdict::Unknown => {
                    panic!("leaving out {} would flatter the coach", game.to_link())
                }
            };
        }
        let chosen = if rng.random_ratio(2, 3) {
            line.remove(0)
        } else {
            let planned = line.remove(0);
            line.clear();
            random_move(&game, rng).unwrap_or(planned)
        };
        game.play(chosen, false).expect("it is legal");
    }
    game
}

/// Each card that can move is as likely as any other, however many places would take it.
fn random_move(game: &Game, rng: &mut Pcg32) -> Option<Move> {
    let mut moves = game.position().legal_moves();
    moves.retain(|legal| {
        !matches!((legal.from(), legal.to()), (Pile::Home(_), _) | (Pile::Cell(_), Pile::Cell(_)))
    });
    let mut sources: Vec<Pile> = moves.iter().map(|legal| legal.from()).collect();
    sources.dedup();
    let source = *sources.get(rng.random_range(0..sources.len().max(1)))?;
    moves.retain(|legal| legal.from() == source);
    Some(moves[rng.random_range(0..moves.len())])
}
