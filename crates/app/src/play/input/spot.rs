//! A card or a place that the keyboard or a screen reader is on, and what pressing it asks for.

use freecell_engine::{Card, Hand, Pile, Position, Refusal, Suit};

use super::Intent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub pile: Pile,
    /// `None` is the place itself.
    pub index: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
    TopRow,
    Columns,
    First,
    Last,
}

impl Spot {
    /// A pile's top card, or its place if it is empty. A cell that this game lacks gives column 1.
    pub(crate) fn top(position: &Position, pile: Pile) -> Spot {
        let pile = position.piles().find(|&known| known == pile).unwrap_or(Pile::Column(0));
        Spot { pile, index: position.cards(pile).len().checked_sub(1) }
    }

    pub fn of_card(position: &Position, card: Card) -> Spot {
        match position.find(card) {
            (home @ Pile::Home(_), _) => Spot::top(position, home),
            (pile, index) => Spot { pile, index: Some(index) },
        }
    }

    /// The card that the others of a hand lie on.
    pub(crate) fn lead(position: &Position, hand: Hand) -> Spot {
        Spot {
            pile: hand.from(),
            index: position.cards(hand.from()).len().checked_sub(hand.count()),
        }
    }

    pub fn card(self, position: &Position) -> Option<Card> {
        position.cards(self.pile).get(self.index?).copied()
    }

    /// Left and right go round a row. Up and down go through a column, and on to the top row.
    pub(crate) fn step(
        self,
        position: &Position,
        direction: Direction,
        is_left_handed: bool,
    ) -> Spot {
        let top_row = top_row(position, is_left_handed);
        let columns: Vec<Pile> =
            (0..position.rules().variant().columns()).map(Pile::Column).collect();
        let is_in_column = matches!(self.pile, Pile::Column(_));
        let row = if is_in_column { &columns } else { &top_row };
        let place = row.iter().position(|&pile| pile == self.pile).unwrap_or(0);
        // A short top row keeps to the side of its foundations.
        let missing = if is_left_handed { 0 } else { columns.len().saturating_sub(top_row.len()) };
        let cards = position.cards(self.pile).len();
        let index = self.index.unwrap_or(cards.saturating_sub(1));

        let pile = match (direction, is_in_column) {
            (Direction::Left, _) => row[(place + row.len() - 1) % row.len()],
            (Direction::Right, _) => row[(place + 1) % row.len()],
            (Direction::First, _) => row[0],
            (Direction::Last, _) => row[row.len() - 1],
            (Direction::Up, true) if index > 0 => return Spot { index: Some(index - 1), ..self },
            (Direction::Down, true) if index + 1 < cards => {
                return Spot { index: Some(index + 1), ..self };
            }
            (Direction::Up | Direction::TopRow, true) => {
                top_row[place.saturating_sub(missing).min(top_row.len() - 1)]
            }
            (Direction::Down | Direction::Columns, false) => {
                columns[(place + missing).min(columns.len() - 1)]
            }
            _ => self.pile,
        };
        Spot::top(position, pile)
    }

    /// A card is lifted with those on it, or takes the held cards. A place acts as its key does.
    pub fn press(self, position: &Position, hand: Option<Hand>) -> Intent {
        match (hand, self.index) {
            (_, None) => name_pile(position, hand, self.pile),
            (Some(held), _) if held.from() != self.pile => Intent::put(position, held, self.pile),
            (_, Some(index)) => {
                Intent::Hold(position.pick_up(self.pile, index).filter(|&new| Some(new) != hand))
            }
        }
    }
}

/// Naming two piles makes the move that their notation means. Naming the first again lifts one more
/// card of its run, until it puts them all down.
pub fn name_pile(position: &Position, hand: Option<Hand>, pile: Pile) -> Intent {
    let cards = position.cards(pile).len();
    match hand {
        Some(held) if held.from() != pile => {
            let takes_what_fits = matches!(pile, Pile::Column(_)) && cards > 0;
            let run = position.pick_up(held.from(), 0).filter(|_| takes_what_fits);
            Intent::put(position, run.unwrap_or(held), pile)
        }
        _ if cards == 0 => Intent::Play(Err(Refusal::NothingToMove(pile))),
        _ => {
            let index = cards.saturating_sub(hand.map_or(0, Hand::count) + 1);
            Intent::Hold(position.pick_up(pile, index).filter(|&more| Some(more) != hand))
        }
    }
}

fn top_row(position: &Position, is_left_handed: bool) -> Vec<Pile> {
    let (cells, homes) = ((0..position.rules().cells()).map(Pile::Cell), Suit::ALL.map(Pile::Home));
    if is_left_handed {
        homes.into_iter().chain(cells).collect()
    } else {
        cells.chain(homes).collect()
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::{Game, Variant};

    use super::*;

    #[test]
    fn the_arrows_reach_every_pile_and_every_card_of_a_column() {
        let games = Variant::ALL.map(|variant| format!("game={}", variant.name()));
        let all = (0..4).map(|cells| format!("cells={cells}")).chain(games);
        for (rules, is_left_handed) in all.flat_map(|it| [(it.clone(), false), (it, true)]) {
            let position = *Game::from_link(&format!("deal=1&{rules}")).unwrap().position();
            let cells =
                usize::from(position.rules().cells()) - position.rules().variant().dealt_cells();
            let mut reached = vec![Spot::top(&position, Pile::Column(0))];
            let mut done = 0;
            while let Some(&spot) = reached.get(done) {
                for direction in [Direction::Left, Direction::Right, Direction::Up, Direction::Down]
                {
                    let next = spot.step(&position, direction, is_left_handed);
                    if !reached.contains(&next) {
                        reached.push(next);
                    }
                }
                done += 1;
            }
            assert_eq!(reached.len(), 52 + cells + 4);
        }
    }

    #[test]
    fn naming_two_piles_is_the_move_of_their_notation() {
        let link =
            "deal=ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81";
        let game = Game::from_link(link).unwrap();
        for position in (0..=game.moves().len()).map(|moves| game.position_after(moves)) {
            for legal in
                position.legal_moves().into_iter().filter(|legal| !legal.to_string().contains('v'))
            {
                let Intent::Hold(hand) = name_pile(&position, None, legal.from()) else { panic!() };
                assert_eq!(name_pile(&position, hand, legal.to()), Intent::Play(Ok(legal)));
            }
        }
    }
}
