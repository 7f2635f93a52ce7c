//! A win told by its cards instead of its piles, so that it still serves in a position nearby.

use freecell_engine::{Card, Game, Move, Pile, Position};

use crate::hint::lead;

#[derive(Clone, Copy)]
enum Goal {
    Home,
    Cell,
    EmptyColumn,
    Onto(Card),
}

#[derive(Clone, Copy)]
struct Leg {
    card: Card,
    is_take_back: bool,
    goal: Goal,
}

pub struct Route(Vec<Leg>);

/// A win that the engine has played out.
pub struct Walk {
    /// Every move, automatic ones included.
    pub moves: Vec<Move>,
    /// The places in `moves` of those that the player makes.
    pub by_hand: Vec<usize>,
}

impl Route {
    pub fn new(position: &Position, line: &[Move]) -> Route {
        let mut position = *position;
        let legs = line.iter().map_while(|&played| {
            let goal = match (played.to(), position.cards(played.to()).last()) {
                (Pile::Home(_), _) => Goal::Home,
                (Pile::Cell(_), _) => Goal::Cell,
                (Pile::Column(_), None) => Goal::EmptyColumn,
                (Pile::Column(_), Some(&top)) => Goal::Onto(top),
            };
            let is_take_back = matches!(played.from(), Pile::Home(_));
            let leg = Leg { card: lead(&position, played), is_take_back, goal };
            position.play(played).ok().map(|_| leg)
        });
        Route(legs.collect())
    }

    /// Plays `first`, if there is one, and then what is left to do of the route.
    pub fn walk(&self, game: &Game, first: Option<Move>, auto_safe: bool) -> Option<Walk> {
        let mut walker = Walker { game: game.clone(), auto_safe, by_hand: Vec::new() };
        if let Some(first) = first {
            walker.play(first)?;
        }
        for &leg in &self.0 {
            walker.take(leg)?;
        }
        let played = game.moves().len();
        walker.game.position().is_won().then(|| Walk {
            moves: walker.game.moves()[played..].to_vec(),
            by_hand: walker.by_hand.iter().map(|index| index - played).collect(),
        })
    }

    /// The route from here, or else after one move that leads back to it.
    pub fn rejoin(&self, position: &Position) -> Option<Vec<Move>> {
        let game = Game::from_position(*position);
        let mut firsts = std::iter::once(None).chain(position.legal_moves().into_iter().map(Some));
        firsts.find_map(|first| self.walk(&game, first, false)).map(|walk| walk.moves)
    }
}

struct Walker {
    game: Game,
    auto_safe: bool,
    by_hand: Vec<usize>,
}

impl Walker {
    /// Does nothing if the card is already there, or at home.
    fn take(&mut self, Leg { card, is_take_back, goal }: Leg) -> Option<()> {
        let position = self.game.position();
        let (from, index) = position.find(card);
        let count = position.cards(from).len() - index;
        let first_empty = |is_wanted: fn(Pile) -> bool| {
            position.piles().find(|&pile| is_wanted(pile) && position.cards(pile).is_empty())
        };
        let to = match (from, goal) {
            (Pile::Home(_), _) if !is_take_back || count > 1 => return Some(()),
            (Pile::Cell(_), Goal::Cell) => return Some(()),
            (Pile::Column(_), Goal::EmptyColumn) if index == 0 => return Some(()),
            (_, Goal::Home) => Pile::Home(card.suit()),
            (_, Goal::Cell) => first_empty(|pile| matches!(pile, Pile::Cell(_)))?,
            (_, Goal::EmptyColumn) => first_empty(|pile| matches!(pile, Pile::Column(_)))?,
            (_, Goal::Onto(base)) => match position.find(base) {
                // The safe rule sends a card home only when all that could lie on it can follow.
                (Pile::Home(_), _) => return self.send_home(card),
                (pile, below) if pile == from && below + 1 == index => return Some(()),
                (pile, _) => pile,
            },
        };
        self.play(position.check(from, to, count).ok()?)
    }

    /// Sends home the cards on this one, and then the card itself.
    fn send_home(&mut self, card: Card) -> Option<()> {
        loop {
            let position = self.game.position();
            let (from, _) = position.find(card);
            if matches!(from, Pile::Home(_)) {
                return Some(());
            }
            let home = Pile::Home(position.cards(from).last()?.suit());
            self.play(position.check(from, home, 1).ok()?)?;
        }
    }

    fn play(&mut self, chosen: Move) -> Option<()> {
        self.by_hand.push(self.game.moves().len());
        self.game.play(chosen, self.auto_safe).ok()
    }
}
