//! A win told by its cards instead of its piles, so that it still serves in a position nearby.

use freecell_engine::{Card, Game, Move, Pile, Position};

#[derive(Clone, Copy)]
enum Destination {
    Home,
    Cell,
    EmptyColumn,
    Onto(Card),
}

#[derive(Clone, Copy)]
struct CardMove {
    card: Card,
    is_take_back: bool,
    destination: Destination,
}

pub struct CardLine(Vec<CardMove>);

/// A win that the engine has played out.
pub struct PlayedLine {
    /// Every move, automatic ones included.
    pub moves: Vec<Move>,
    /// The places in `moves` of those that the player makes.
    pub by_hand: Vec<usize>,
}

impl PlayedLine {
    /// Leaves to the automatic safe cards each card that can wait for them, at no cost in moves.
    pub fn with_fewer_by_hand(self, game: &Game) -> PlayedLine {
        let CardLine(moves) = CardLine::new(game.position(), &self.moves);
        let line = CardLine(self.by_hand.iter().map(|&index| moves[index]).collect());
        // From the end, since a card can wait only if the higher ones of its suit do.
        let homes = (0..line.0.len())
            .rev()
            .filter(|&index| matches!(line.0[index].destination, Destination::Home));
        let better = homes.filter_map(|index| line.replay_without(game, index)).find(|played| {
            played.moves.len() <= self.moves.len() && played.by_hand.len() < self.by_hand.len()
        });
        better.map_or(self, |better| better.with_fewer_by_hand(game))
    }
}

impl CardLine {
    pub fn new(position: &Position, line: &[Move]) -> CardLine {
        let mut position = *position;
        let mut moves = Vec::new();
        for &played in line {
            let destination = match (played.to(), position.cards(played.to()).last()) {
                (Pile::Home(_), _) => Destination::Home,
                (Pile::Cell(_), _) => Destination::Cell,
                (Pile::Column(_), None) => Destination::EmptyColumn,
                (Pile::Column(_), Some(&top)) => Destination::Onto(top),
            };
            let is_take_back = matches!(played.from(), Pile::Home(_));
            let card = position.lead(played).expect("the line is legal");
            position.play(played).expect("the line is legal");
            moves.push(CardMove { card, is_take_back, destination });
        }
        CardLine(moves)
    }

    /// Plays `first`, if there is one, and then what is left to do of the line.
    pub fn replay(&self, game: &Game, first: Option<Move>, auto_safe: bool) -> Option<PlayedLine> {
        let mut player = Player { game: game.clone(), auto_safe, by_hand: Vec::new() };
        if let Some(first) = first {
            player.play(first)?;
        }
        for &card_move in &self.0 {
            player.take(card_move)?;
        }
        player.finish(game)
    }

    /// Plays the line with automatic safe cards but without one move. Moves that cannot be played
    /// in their turn wait until they can.
    fn replay_without(&self, game: &Game, left_out: usize) -> Option<PlayedLine> {
        let mut player = Player { game: game.clone(), auto_safe: true, by_hand: Vec::new() };
        let mut moves = self.0.clone();
        moves.remove(left_out);
        while !moves.is_empty() {
            let taken = moves.iter().position(|&card_move| player.take(card_move).is_some())?;
            moves.remove(taken);
        }
        player.finish(game)
    }

    /// The place of its first move that cannot be played from here.
    pub fn first_blocked(&self, position: &Position) -> Option<usize> {
        let game = Game::from_position(*position);
        let mut player = Player { game, auto_safe: false, by_hand: Vec::new() };
        self.0.iter().position(|&card_move| player.take(card_move).is_none())
    }

    /// The line from here, or else after one move that leads back to it.
    pub fn rejoin(&self, position: &Position) -> Option<Vec<Move>> {
        let game = Game::from_position(*position);
        let mut firsts = std::iter::once(None).chain(position.legal_moves().into_iter().map(Some));
        firsts.find_map(|first| self.replay(&game, first, false)).map(|played| played.moves)
    }
}

struct Player {
    game: Game,
    auto_safe: bool,
    by_hand: Vec<usize>,
}

impl Player {
    fn finish(self, from: &Game) -> Option<PlayedLine> {
        let played = from.moves().len();
        self.game.position().is_won().then(|| PlayedLine {
            moves: self.game.moves()[played..].to_vec(),
            by_hand: self.by_hand.iter().map(|index| index - played).collect(),
        })
    }

    /// Does nothing if the card is already there, or at home.
    fn take(&mut self, CardMove { card, is_take_back, destination }: CardMove) -> Option<()> {
        let position = self.game.position();
        if position.is_won() {
            return Some(());
        }
        let (from, index) = position.find(card);
        let count = position.cards(from).len() - index;
        let first_empty = |is_wanted: fn(Pile) -> bool| {
            position.piles().find(|&pile| is_wanted(pile) && position.cards(pile).is_empty())
        };
        let to = match (from, destination) {
            (Pile::Home(_), _) if !is_take_back || count > 1 => return Some(()),
            (Pile::Cell(_), Destination::Cell) => return Some(()),
            (Pile::Column(_), Destination::EmptyColumn) if index == 0 => return Some(()),
            (_, Destination::Home) => Pile::Home(card.suit()),
            (_, Destination::Cell) => first_empty(|pile| matches!(pile, Pile::Cell(_)))?,
            (_, Destination::EmptyColumn) => first_empty(|pile| matches!(pile, Pile::Column(_)))?,
            (_, Destination::Onto(base)) => match position.find(base) {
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
