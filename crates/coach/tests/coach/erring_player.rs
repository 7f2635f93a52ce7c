//! A player who errs as people do: greedy for home, quick to build, and careless with cells.

use freecell_engine::{Deal, DealKind, Game, Move, Pile, Position, Rules, Variant};
use freecell_solver::{Mode, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

const BUDGET: usize = 1_500_000;
const MOST_MOVES: usize = 120;

pub fn verdict(position: &Position) -> Verdict {
    solve(position, Mode::Fast, BUDGET).verdict
}

/// The position and the move that lost it, of each game that the player loses.
pub fn losing_moves(variant: Variant) -> impl Iterator<Item = (Position, Move)> {
    let mut rng = Pcg32::new(24, variant as u64);
    std::iter::repeat_with(move || {
        let deal = Deal::random(DealKind::Microsoft, &mut rng);
        losing_move(&play(Game::from_deal(deal, Rules::of(variant)), &mut rng))
    })
    .flatten()
}

/// It never returns to a position, and stops when it has no other move.
fn play(mut game: Game, rng: &mut Pcg32) -> Game {
    let mut seen = vec![*game.position()];
    while game.moves().len() < MOST_MOVES {
        let position = *game.position();
        let choices = position.legal_moves().into_iter().filter_map(|next| {
            let mut after = position;
            after.play(next).ok()?;
            let appeal = appeal(&position, next, &after)? + rng.random_range(0..12);
            (!seen.contains(&after)).then_some((appeal, next, after))
        });
        let Some((_, next, after)) = choices.max_by_key(|&(appeal, ..)| appeal) else { break };
        seen.push(after);
        game.play(next, false).unwrap();
    }
    game
}

/// It sees one move ahead. `None` is a move that nobody would think of.
fn appeal(before: &Position, next: Move, after: &Position) -> Option<i32> {
    let (left, is_from_cell) = (after.cards(next.from()), matches!(next.from(), Pile::Cell(_)));
    let splits_run = before.pick_up(next.from(), 0)?.count() > next.count();
    let by_target = match next.to() {
        _ if matches!(next.from(), Pile::Home(_)) => return None,
        Pile::Home(_) => 100,
        Pile::Cell(_) if is_from_cell => return None,
        Pile::Cell(_) => 0,
        column if !before.cards(column).is_empty() => 14,
        _ if left.is_empty() && !is_from_cell => return None,
        _ => 6,
    };
    let is_next_for_home = |&card: &freecell_engine::Card| {
        after.cards(Pile::Home(card.suit())).len() + 1 == usize::from(card.rank())
    };
    let cover = left.iter().rev().position(is_next_for_home);
    let digs = cover.map_or(0, |cover| (16 - 4 * cover as i32).max(0));
    Some(by_target + digs + if left.is_empty() { 6 } else { 0 } - if splits_run { 14 } else { 0 })
}

fn losing_move(game: &Game) -> Option<(Position, Move)> {
    let is_winnable = |moves| match verdict(&game.position_after(moves)) {
        Verdict::Winnable(_) => Some(true),
        Verdict::Unwinnable => Some(false),
        Verdict::Unknown => None,
    };
    let (mut winnable, mut lost) = (0, game.moves().len());
    if is_winnable(lost)? || !is_winnable(winnable)? {
        return None;
    }
    while lost - winnable > 1 {
        let middle = winnable.midpoint(lost);
        *if is_winnable(middle)? { &mut winnable } else { &mut lost } = middle;
    }
    Some((game.position_after(winnable), game.moves()[winnable]))
}
