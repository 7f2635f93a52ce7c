//! The part of an address after `#`.

use percent_encoding::percent_decode_str;

use crate::text::{MAX_TEXT_BYTES, excerpt, words};
use crate::{
    BoardError, Challenge, ChallengeError, DealError, Dialect, Game, Move, MoveListError, Origin,
    Position, Rules, RulesError, RunLimit, Variant,
};

/// Versions that have only FreeCell ignore `game`, but refuse a link with this as its `rule`, and
/// quote it.
const UPDATE_NEEDED: &str = "update-needed";

/// Why a link opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum LinkError {
    #[error("It names no deal or board. A link ends like “#deal=617”.")]
    NoGame,
    #[error("It names both a deal and a board.")]
    TwoGames,
    #[error("It gives “{0}” twice.")]
    Repeated(&'static str),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Moves(#[from] MoveListError),
    #[error(transparent)]
    Challenge(#[from] ChallengeError),
}

impl Game {
    /// Opens `#deal=` or `#board=`, with any of `&game=`, `&rule=`, `&cells=` and `&moves=`, or
    /// the link of a [`Challenge`]. Other fields are ignored.
    ///
    /// ```
    /// # use freecell_engine::Game;
    /// let game = Game::from_link("#deal=ms1&cells=3&moves=3a,32")?;
    /// assert_eq!(game.total(), 2);
    /// # Ok::<(), freecell_engine::LinkError>(())
    /// ```
    pub fn from_link(fragment: &str) -> Result<Game, LinkError> {
        let fields = fragment.strip_prefix('#').unwrap_or(fragment);
        let field = |name| field(fields, name);

        let variant = field("game")?.map(|game| game.parse()).transpose()?.unwrap_or_default();
        let mut rules = Rules::of(variant);
        if let Some(rule) = field("rule")? {
            rules = rules.with_run_limit(match rule.strip_suffix(UPDATE_NEEDED) {
                Some("") if variant != Variant::FreeCell => RunLimit::Doubling,
                Some("linear-") if variant != Variant::FreeCell => RunLimit::Linear,
                _ => rule.parse()?,
            });
        }
        if let Some(cells) = field("cells")? {
            let number = cells.trim().parse().map_err(|_| RulesError::Cells(excerpt(&cells)))?;
            rules = rules.with_cells(number)?;
        }
        let mut game = match (field("deal")?, field("board")?) {
            (Some(deal), None) => Game::from_deal(deal.parse()?, rules),
            (None, Some(board)) => Game::from_position(Position::parse(&board, rules)?),
            (None, None) => return Err(LinkError::NoGame),
            (Some(_), Some(_)) => return Err(LinkError::TwoGames),
        };

        let moves = field("moves")?.unwrap_or_default();
        if moves.len().max(field("line")?.map_or(0, |line| line.len())) > MAX_TEXT_BYTES {
            return Err(MoveListError::TooLong.into());
        }
        if let Some(challenge) = Challenge::read(fields, &game)? {
            game.set_origin(Origin::Challenge(challenge.into()));
        }
        for (number, word) in (1..).zip(words(&moves)) {
            let checked = game.position().parse_move(word).map_err(|cause| {
                let dialect = Dialect::Explicit;
                MoveListError::BadMove { number, word: excerpt(word), dialect, cause }
            })?;
            game.import(&[checked]);
        }
        Ok(game)
    }

    /// The link that opens this game at its present position, without the `#`.
    ///
    /// ```
    /// # use freecell_engine::Game;
    /// let link = "deal=ms1&cells=3&moves=3a,32";
    /// assert_eq!(Game::from_link(link)?.to_link(), link);
    /// # Ok::<(), freecell_engine::LinkError>(())
    /// ```
    pub fn to_link(&self) -> String {
        let mut link = match self.deal() {
            Some(deal) => format!("deal={deal}"),
            None => format!("board={}", encoded(&self.start().to_string())),
        };
        let rules = self.start().rules();
        let (variant, is_linear) = (rules.variant(), rules.run_limit() == RunLimit::Linear);
        if variant != Variant::FreeCell {
            let limit = if is_linear { "linear-" } else { "" };
            link.extend(["&game=", variant.name(), "&rule=", limit, UPDATE_NEEDED]);
        } else if is_linear {
            link += "&rule=linear";
        }
        if rules.cells() != variant.cells() {
            link += &format!("&cells={}", rules.cells());
        }
        if !self.moves().is_empty() {
            link += &format!("&moves={}", Move::joined(self.moves(), ','));
        }
        link
    }
}

/// Board text has only these two characters that an address may not.
fn encoded(board: &str) -> String {
    board.trim_end().chars().fold(String::new(), |mut text, letter| {
        match letter {
            ' ' => text.push('+'),
            '\n' => text.push_str("%0A"),
            _ => text.push(letter),
        }
        text
    })
}

pub(crate) fn field(fields: &str, name: &'static str) -> Result<Option<String>, LinkError> {
    let mut values = fields.split('&').filter_map(|field| {
        field.split_once('=').filter(|(key, _)| key.eq_ignore_ascii_case(name))
    });
    let value = values.next().map(|(_, value)| {
        percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
    });
    if values.next().is_some() { Err(LinkError::Repeated(name)) } else { Ok(value) }
}
