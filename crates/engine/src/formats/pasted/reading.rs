//! Decides which game a text's moves follow: its link, its board, its name, or the open game.

use std::cmp::Reverse;

use super::listing::Listing;
use super::name::{self, Name};
use super::step::has_same_cards;
use super::{PasteError, Pasted, link, prose};
use crate::formats::text::{Line, MAX_TEXT_BYTES, numbered_lines};
use crate::{Dialect, Game, MoveListError, Position, Rules};

impl Pasted {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = MAX_TEXT_BYTES;

    /// Reads a board or a deal's name under `rules`, a link, or moves. Moves follow the text's own
    /// board, link or name, or else the start of the `open` game, or else its present position.
    pub fn read(
        text: &str,
        open: Option<&Game>,
        rules: Rules,
        dialect: Option<Dialect>,
    ) -> Result<Pasted, PasteError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(PasteError::TooLong);
        }
        let lines: Vec<Line> = numbered_lines(text).collect();
        let rules = match prose::titled_game(&lines) {
            Some(variant) if variant != rules.variant() => Rules::of(variant),
            _ => rules,
        };
        Reader { open, rules, dialect }.read_lines(lines)
    }
}

struct Reader<'a> {
    open: Option<&'a Game>,
    rules: Rules,
    dialect: Option<Dialect>,
}

impl Reader<'_> {
    fn read_lines(&self, lines: Vec<Line>) -> Result<Pasted, PasteError> {
        let whole = listing(&lines, self.rules);
        let board = whole.as_ref().ok().and_then(Listing::opening_board).copied();
        if let Some((linked, rest)) = link::take(&lines) {
            // A link in a board's title may only say where the board came from.
            let shows =
                |board| linked.as_ref().is_ok_and(|game| has_same_cards(&board, game.position()));
            if board.is_none_or(shows) {
                let game = linked?;
                let below = listing(&rest, game.start().rules())?;
                return Ok(self.follow(game, &below)?);
            }
        }
        if let Err(slip @ PasteError::Board(_)) = whole {
            return Err(slip);
        }
        match (name::take(&lines, self.rules.variant()), board) {
            (Some((name, rest)), _) => self.read_named(&name, listing(&rest, self.rules)?, whole),
            (None, Some(board)) => self.follow_board(board, &whole?),
            (None, None) => match self.open {
                // The open game's own notation may have more places.
                Some(open) => self.follow_open_game(&listing(&lines, open.start().rules())?),
                None => self.follow_open_game(&whole?),
            },
        }
    }

    /// What looks like a name may also be a title that names nothing, or the first move.
    fn read_named<'a>(
        &self,
        name: &Name<'a>,
        mut below: Listing<'a>,
        whole: Result<Listing, PasteError>,
    ) -> Result<Pasted, PasteError> {
        if let Some(&board) = below.opening_board()
            && name.deals().iter().all(|deal| deal.position(self.rules) != board)
        {
            below.skip(name.line);
            return self.follow_board(board, &below);
        }
        match (
            self.follow_name(name, &below),
            whole.and_then(|whole| self.follow_open_game(&whole)),
        ) {
            (Ok(named), Ok(moves)) if name.is_like_a_move => {
                Ok(Pasted { as_moves: Some(Box::new(moves)), ..named })
            }
            (Ok(read), _) | (Err(_), Ok(read)) => Ok(read),
            (Err(named), Err(PasteError::Moves(cause)))
                if name.is_like_a_move && cause.moves_played() > moves_played(&named) =>
            {
                Err(cause.into())
            }
            (Err(named), Err(_)) => Err(named),
        }
    }

    fn follow(&self, mut game: Game, listing: &Listing) -> Result<Pasted, MoveListError> {
        let list = listing.play(game.position(), self.dialect)?;
        game.import(&list.moves);
        let dialect = (!list.moves.is_empty()).then_some(list.dialect);
        Ok(Pasted { game, dialect, skipped: list.skipped, as_moves: None })
    }

    /// A solution that begins with the open game's cards keeps that game's name and rules.
    fn follow_board(&self, board: Position, listing: &Listing) -> Result<Pasted, PasteError> {
        if let Some(open) = self.open
            && listing.has_moves()
            && has_same_cards(open.start(), &board)
            && let Ok(read) = self.follow(open.restarted(), listing)
        {
            return Ok(read);
        }
        Ok(self.follow(Game::from_position(board), listing)?)
    }

    fn follow_open_game(&self, listing: &Listing) -> Result<Pasted, PasteError> {
        if listing.steps.is_empty() {
            return Err(PasteError::Nothing);
        }
        let open = self.open.ok_or(PasteError::OnlyMoves)?;
        self.follow(open.restarted(), listing).or_else(|cause| {
            let mut so_far = open.restarted();
            so_far.import(open.moves());
            self.follow(so_far, listing).or(Err(cause.into()))
        })
    }

    /// Other programs mean Microsoft's deal by a bare number, so moves may show which is meant.
    fn follow_name(&self, name: &Name, listing: &Listing) -> Result<Pasted, PasteError> {
        let mut deals = name.deals();
        if listing.steps.is_empty() || deals.is_empty() {
            deals = vec![name.deal()?];
        }
        let open = self.open.filter(|_| listing.has_moves());
        let readings = deals.into_iter().map(|deal| {
            let same = open.filter(|open| open.deal() == Some(deal));
            let rules = same.map_or(self.rules, |open| open.start().rules());
            let reading = self.follow(Game::from_deal(deal, rules), listing);
            (reading.map_err(|cause| PasteError::MovesOfDeal { deal, cause }), same.is_some())
        });
        let best = readings.min_by_key(|(reading, is_open)| {
            let merit = match reading {
                Ok(read) => (true, usize::from(read.game.position().is_won())),
                Err(cause) => (false, moves_played(cause)),
            };
            Reverse((merit, *is_open))
        });
        best.expect("there is at least one deal").0
    }
}

fn listing<'a>(lines: &[Line<'a>], rules: Rules) -> Result<Listing<'a>, PasteError> {
    Listing::read(lines, rules).map_err(|cause| match cause {
        MoveListError::Board(cause) => cause.into(),
        cause => cause.into(),
    })
}

fn moves_played(error: &PasteError) -> usize {
    match error {
        PasteError::MovesOfDeal { cause, .. } => cause.moves_played(),
        _ => 0,
    }
}
