//! Takes the needless moves out of a win.
//!
//! The complete search moves every card out of its cell as soon as it can, and often straight back.
//! Its line is the only one where the beam finds none, and a player should not be hinted all that.

use freecell_engine::{Card, Move, Pile, Position};

/// A move that still means the same once others are gone. Any cell stands for the first empty one.
type CardMove = (Card, Pile);

/// Drops or joins two moves of one card, for as long as the line still wins.
pub fn tidied(start: &Position, line: &[Move]) -> Vec<Move> {
    let mut position = *start;
    let mut moves: Vec<CardMove> = Vec::new();
    for &played in line {
        moves.extend(position.lead(played).map(|card| (card, played.to())));
        position.play(played).expect("the line is legal");
    }
    loop {
        let (mut position, mut line, length) = (*start, Vec::new(), moves.len());
        while let rest @ &[first, ..] = &moves[line.len()..] {
            match shortened(&position, rest) {
                Some(shorter) => moves = [&moves[..line.len()], &shorter].concat(),
                None => line.push(play(&mut position, first).expect("the moves still win")),
            }
        }
        if line.len() == length {
            return line;
        }
    }
}

/// By the first move, and the next of its card.
fn shortened(position: &Position, moves: &[CardMove]) -> Option<Vec<CardMove>> {
    let (&(card, _), rest) = moves.split_first()?;
    let next = rest.iter().position(|&(other, _)| other == card)?;
    let without_both = [&rest[..next], &rest[next + 1..]].concat();
    let joined_early = [&rest[next..=next], &without_both].concat();
    [without_both, rest.to_vec(), joined_early].into_iter().find(|moves| wins(*position, moves))
}

fn wins(mut position: Position, moves: &[CardMove]) -> bool {
    moves.iter().all(|&next| play(&mut position, next).is_some()) && position.is_won()
}

fn play(position: &mut Position, (card, to): CardMove) -> Option<Move> {
    let is_empty_cell =
        |&pile: &Pile| matches!(pile, Pile::Cell(_)) && position.cards(pile).is_empty();
    let to = if matches!(to, Pile::Cell(_)) { position.piles().find(is_empty_cell)? } else { to };
    let (from, index) = position.find(card);
    position.move_cards(from, to, position.cards(from).len() - index).ok()
}
