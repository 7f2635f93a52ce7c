//! A puzzle as it is stored: a numbered deal, and the moves from there to the end of the solution.
//!
//! | Bytes | Meaning                                                                             |
//! | ----- | ----------------------------------------------------------------------------------- |
//! | 1     | How many follow                                                                     |
//! | 2     | The deal's number, the low byte first                                               |
//! | 1     | The goal: a card's place in the deck, 52 to empty a column, or 53 to win            |
//! | 1     | How many of the moves are the solution                                              |
//! | 1     | Each move: its source, then its destination, in four bits each. See [`pile`].       |
//! | 1     | After a move to an empty column, its number of cards                                |

use freecell_engine::{Card, Deal, Move, Pile, Position, Rules, Suit};

use crate::Goal;

#[derive(Clone, Copy)]
pub struct Record<'a>(&'a [u8]);

impl Record<'_> {
    pub fn all(mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
        std::iter::from_fn(move || {
            let size = *bytes.split_off_first()?;
            bytes.split_off(..usize::from(size)).map(Record)
        })
    }

    pub fn length(self) -> usize {
        self.0[3].into()
    }

    pub fn goal(self) -> Goal {
        goal(self.0[2])
    }

    /// The deal, the position at which the solution starts, and the solution.
    pub fn replay(self) -> Option<(Deal, Position, Vec<Move>)> {
        let (&[low, high, _, _], mut bytes) = self.0.split_first_chunk()?;
        let deal = Deal::numbered(u16::from_le_bytes([low, high]).into()).ok()?;
        let mut position = deal.position(Rules::default());
        let mut line: Vec<(Position, Move)> = Vec::new();
        while let Some(&piles) = bytes.split_off_first() {
            let (from, to) = (pile(piles >> 4), pile(piles & 15));
            let next = if starts_column(&position, to) {
                position.check(from, to, usize::from(*bytes.split_off_first()?)).ok()?
            } else {
                (1..=13).find_map(|count| position.check(from, to, count).ok())?
            };
            line.push((position, next));
            position.play(next).ok()?;
        }
        let solution = line.get(line.len().checked_sub(self.length())?..)?;
        Some((deal, solution.first()?.0, solution.iter().map(|&(_, next)| next).collect()))
    }
}

/// `None` if it takes more than 255 bytes.
#[cfg(any(test, feature = "tuning"))]
pub fn write(deal: Deal, lead_up: &[Move], wanted: Goal, solution: &[Move]) -> Option<Vec<u8>> {
    let pile_code = |wanted| (0..16).find(|&code| pile(code) == wanted);
    let mut bytes = u16::try_from(deal.number()?).ok()?.to_le_bytes().to_vec();
    bytes.extend([(0..54).find(|&code| goal(code) == wanted)?, solution.len() as u8]);
    let mut position = deal.position(Rules::default());
    for &next in lead_up.iter().chain(solution) {
        bytes.push(pile_code(next.from())? << 4 | pile_code(next.to())?);
        if starts_column(&position, next.to()) {
            bytes.push(next.count() as u8);
        }
        position.play(next).ok()?;
    }
    bytes.insert(0, bytes.len().try_into().ok()?);
    Some(bytes)
}

fn pile(code: u8) -> Pile {
    match code {
        0..8 => Pile::Column(code),
        8..12 => Pile::Cell(code - 8),
        _ => Pile::Home(Suit::ALL[usize::from(code) % 4]),
    }
}

fn goal(code: u8) -> Goal {
    match code {
        0..52 => Goal::Home(Card::DECK[usize::from(code)]),
        52 => Goal::EmptyColumn,
        _ => Goal::Win,
    }
}

fn starts_column(position: &Position, to: Pile) -> bool {
    matches!(to, Pile::Column(_)) && position.cards(to).is_empty()
}

#[cfg(test)]
mod tests {
    use crate::{Mode, Verdict, solve};

    use super::*;

    #[test]
    fn a_whole_game_is_read_as_it_was_written() {
        for number in [1, 617, 50_000] {
            let deal = Deal::numbered(number).unwrap();
            let mut position = deal.position(Rules::default());
            let Verdict::Winnable(line) = solve(&position, Mode::Fast, 100_000).verdict else {
                panic!("{deal} can be won");
            };
            let (lead_up, solution) = line.split_at(9);
            for &next in lead_up {
                position.play(next).unwrap();
            }
            let bytes = write(deal, lead_up, Goal::Win, solution).unwrap().repeat(2);
            let record = Record::all(&bytes).nth(1).unwrap();
            assert_eq!(record.replay(), Some((deal, position, solution.to_vec())));
            assert_eq!(record.goal(), Goal::Win);
        }
    }
}
