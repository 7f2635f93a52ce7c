//! Decides which game a text's moves follow: its link, its board, its name, or the open game.

use std::cmp::Reverse;

use super::board_shape::Shape;
use super::listing::Listing;
use super::name::{self, Name};
use super::step::has_same_cards;
use super::title::Title;
use super::{PageLink, PasteError, Pasted, link};
use crate::formats::text::{Line, MAX_TEXT_BYTES, numbered_lines};
use crate::{Dialect, Game, LinkError, MoveListError, Position, Rules, RulesError};

impl Pasted {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = MAX_TEXT_BYTES;

    /// Reads a board or a deal's name under `rules`, a link, or moves. Moves follow the text's own
    /// board, link or name, or else the start of the `open` game, or else its present position.
    ///
    /// A title that names a game or rules goes before `rules`, and so does a board that has the
    /// cells or columns of a larger game.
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
        let read = Reader::read(&lines, open, rules, dialect);
        let has_no_game = match &read {
            Err(PasteError::Nothing | PasteError::Link(LinkError::NoGame)) => true,
            // The groups of a puzzle's number may seem to be moves.
            Err(PasteError::Moves(MoveListError::UnknownForm { .. })) => {
                text.trim().lines().count() == 1
            }
            _ => false,
        };
        if has_no_game && let Some(link) = PageLink::find(&lines) {
            return Err(PasteError::ForThePage(link));
        }
        read
    }
}

struct Reader<'a> {
    /// The open game, unless the title rules it out.
    open: Option<&'a Game>,
    title: Title,
    rules: Rules,
    dialect: Option<Dialect>,
}

impl Reader<'_> {
    fn read(
        lines: &[Line],
        open: Option<&Game>,
        chosen: Rules,
        dialect: Option<Dialect>,
    ) -> Result<Pasted, PasteError> {
        let reader = Reader::new(lines, open, chosen, dialect);
        if let Some((linked, rest)) = link::take(lines) {
            let board = |rules| listing(lines, rules).ok()?.opening_board().copied();
            // A link in a board's title may only say where the board came from.
            let shows_board = linked.as_ref().is_ok_and(|game| {
                board(game.start().rules()).is_some_and(|it| has_same_cards(&it, game.position()))
            });
            if shows_board || board(reader.as_ref().map_or(chosen, |it| it.rules)).is_none() {
                let game = linked?;
                let below = listing(&rest, game.start().rules())?;
                let dialect = dialect.or(below.dialect_below_link(game.position()));
                return Ok(follow(game, &below, dialect)?);
            }
        }
        reader?.read_lines(lines)
    }

    fn new<'a>(
        lines: &[Line],
        open: Option<&'a Game>,
        chosen: Rules,
        dialect: Option<Dialect>,
    ) -> Result<Reader<'a>, RulesError> {
        let title = Title::read(lines, chosen.variant())?;
        let open = open.filter(|open| title.allows(open.start().rules()));
        let rules = if title.is_empty() {
            untitled_rules(lines, open, chosen)
        } else {
            title.rules(chosen)?
        };
        Ok(Reader { open, title, rules, dialect })
    }

    fn read_lines(&self, lines: &[Line]) -> Result<Pasted, PasteError> {
        let whole = self.listing(lines, self.rules);
        let board = whole.as_ref().ok().and_then(Listing::opening_board).copied();
        if let Err(slip @ PasteError::Board(_)) = whole {
            return Err(slip);
        }
        match (name::take(lines, self.rules.variant()), board) {
            (Some((name, rest)), _) => {
                self.read_named(&name, self.listing(&rest, self.rules)?, whole)
            }
            (None, Some(board)) => self.follow_board(board, &whole?),
            (None, None) => match self.open {
                // The open game's own notation may have more places.
                Some(open) => self.follow_open_game(&self.listing(lines, open.start().rules())?),
                None => self.follow_open_game(&whole?),
            },
        }
    }

    fn listing<'a>(&self, lines: &[Line<'a>], rules: Rules) -> Result<Listing<'a>, PasteError> {
        listing(&self.title.removed_from(lines, rules.variant()), rules)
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
            if !self.title.has_line(name.line.0) {
                below.skip(name.line);
            }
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

    /// A solution that begins with the open game's cards keeps that game's name and rules.
    fn follow_board(&self, board: Position, listing: &Listing) -> Result<Pasted, PasteError> {
        if let Some(open) = self.open
            && listing.has_moves()
            && has_same_cards(open.start(), &board)
            && let Ok(read) = follow(open.restarted(), listing, self.dialect)
        {
            return Ok(read);
        }
        Ok(follow(Game::from_position(board), listing, self.dialect)?)
    }

    fn follow_open_game(&self, listing: &Listing) -> Result<Pasted, PasteError> {
        if listing.steps.is_empty() {
            return Err(PasteError::Nothing);
        }
        let open = self.open.ok_or(PasteError::OnlyMoves)?;
        follow(open.restarted(), listing, self.dialect).or_else(|cause| {
            let mut so_far = open.restarted();
            so_far.import(open.moves());
            follow(so_far, listing, self.dialect).or(Err(cause.into()))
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
            let reading = follow(Game::from_deal(deal, rules), listing, self.dialect);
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

/// The rules of a text that names none: those of the open game if it solves that, those of a
/// larger game if its board is one's, and otherwise the `chosen` ones.
fn untitled_rules(lines: &[Line], open: Option<&Game>, chosen: Rules) -> Rules {
    let other_game = open.map(Game::start).filter(|it| it.rules().variant() != chosen.variant());
    if let Some(start) = other_game
        && let Ok(listing) = listing(lines, start.rules())
        && listing.has_moves()
        && listing.opening_board().is_some_and(|board| has_same_cards(board, start))
    {
        return start.rules();
    }
    Shape::first(lines, chosen.variant()).larger_game(chosen.variant()).map_or(chosen, Rules::of)
}

fn follow(
    mut game: Game,
    listing: &Listing,
    dialect: Option<Dialect>,
) -> Result<Pasted, MoveListError> {
    let list = listing.play(game.position(), dialect)?;
    game.import(&list.moves);
    let dialect = (!list.moves.is_empty()).then_some(list.dialect);
    Ok(Pasted { game, dialect, skipped: list.skipped, as_moves: None })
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
