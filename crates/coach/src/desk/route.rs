//! A win told by its cards instead of its piles, so that it still serves in a position nearby.

use freecell_engine::{Card, Game, Move, Pile, Position};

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

impl Walk {
    /// Leaves to the automatic safe cards each card that can wait for them, at no cost in moves.
    pub fn with_fewer_by_hand(self, game: &Game) -> Walk {
        let Route(legs) = Route::new(game.position(), &self.moves);
        let route = Route(self.by_hand.iter().map(|&index| legs[index]).collect());
        // From the end, since a card can wait only if the higher ones of its suit do.
        let homes = (0..route.0.len()).rev().filter(|&leg| matches!(route.0[leg].goal, Goal::Home));
        let better = homes.filter_map(|leg| route.walk_without(game, leg)).find(|walk| {
            walk.moves.len() <= self.moves.len() && walk.by_hand.len() < self.by_hand.len()
        });
        better.map_or(self, |better| better.with_fewer_by_hand(game))
    }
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
            let leg = Leg { card: position.lead(played)?, is_take_back, goal };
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
        walker.finish(game)
    }

    /// Plays the route with automatic safe cards but without one leg. Legs that cannot be played
    /// in their turn wait until they can.
    fn walk_without(&self, game: &Game, left_out: usize) -> Option<Walk> {
        let mut walker = Walker { game: game.clone(), auto_safe: true, by_hand: Vec::new() };
        let mut legs = self.0.clone();
        legs.remove(left_out);
        while !legs.is_empty() {
            let taken = legs.iter().position(|&leg| walker.take(leg).is_some())?;
            legs.remove(taken);
        }
        walker.finish(game)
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
    fn finish(self, from: &Game) -> Option<Walk> {
        let played = from.moves().len();
        self.game.position().is_won().then(|| Walk {
            moves: self.game.moves()[played..].to_vec(),
            by_hand: self.by_hand.iter().map(|index| index - played).collect(),
        })
    }

    /// Does nothing if the card is already there, or at home.
    fn take(&mut self, Leg { card, is_take_back, goal }: Leg) -> Option<()> {
        let position = self.game.position();
        if position.is_won() {
            return Some(());
        }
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
