//! The part of an address after `#`.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::text::{MAX_TEXT_BYTES, words};
use crate::excerpt::excerpt;
use crate::{
    BoardError, Challenge, ChallengeError, DealError, Dialect, Game, Move, MoveListError, Origin,
    Position, Quote, Rules, RulesError, RunLimit, Score, Variant,
};

/// Messengers cut a link at a comma, and at a long run of characters without this one.
const SEPARATOR: char = '-';

/// Why a link opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum LinkError {
    #[error("It names no deal or board. A link ends like “#deal=617”.")]
    NoGame,
    #[error("It names both a deal and a board.")]
    TwoGames,
    #[error("It gives “{0}” twice.")]
    Repeated(&'static str),
    #[error("It is cut short: some of its moves are missing.")]
    CutShort,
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

        let variant = match field("game")? {
            Some(name) => name.parse().map_err(RulesError::Game)?,
            None => Variant::default(),
        };
        let mut rules = Rules::of(variant);
        if let Some(rule) = field("rule")? {
            rules = rules.with_run_limit(run_limit(&rule, variant)?);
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

        let moves = field("moves")?.unwrap_or_default().replace(SEPARATOR, " ");
        if field("length")?
            .is_some_and(|length| length.parse().map_or(true, |all: usize| moves.len() < all))
        {
            return Err(LinkError::CutShort);
        }

        if moves.len().max(field("line")?.map_or(0, |line| line.len())) > MAX_TEXT_BYTES {
            return Err(MoveListError::TooLong.into());
        }
        if let Some(challenge) = Challenge::read(fields, &game)? {
            game.set_origin(Origin::Challenge(challenge.into()));
        }
        for (number, word) in (1..).zip(words(&moves)) {
            let checked = game.position().parse_move(word).map_err(|cause| {
                let dialect = Dialect::Explicit;
                MoveListError::BadMove { number, quote: Quote::Text(excerpt(word)), dialect, cause }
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
        let variant = rules.variant();
        if variant != Variant::default() {
            link += &format!("&game={}", variant.name());
        }
        if rules.run_limit() != RunLimit::default() {
            link += &format!("&rule={}", rules.run_limit().name());
        }
        if rules.cells() != variant.cells() {
            link += &format!("&cells={}", rules.cells());
        }
        if !self.moves().is_empty() {
            link += &format!("&moves={}", Move::joined(self.moves(), ','));
        }
        link
    }

    /// The same for a player to send. Messengers leave it whole, and one that is cut is refused.
    ///
    /// ```
    /// # use freecell_engine::Game;
    /// let game = Game::from_link("deal=ms1&moves=3a,32")?;
    /// assert_eq!(game.to_shared_link(), "deal=ms1&length=5&moves=3a-32");
    /// # Ok::<(), freecell_engine::LinkError>(())
    /// ```
    pub fn to_shared_link(&self) -> String {
        let (start, moves) = (self.unplayed().to_link(), Move::joined(self.moves(), SEPARATOR));
        if moves.is_empty() {
            start
        } else {
            format!("{start}&length={}&moves={moves}", moves.len())
        }
    }
}

impl Challenge {
    /// The link that opens it, without the `#`.
    pub fn to_link(&self) -> String {
        format!("{}&{}", Game::from_challenge(self).unplayed().to_link(), self.fields())
    }

    /// The moves come last, so that a link which is cut short never wins.
    pub(crate) fn fields(&self) -> String {
        let game = Game::from_challenge(self);
        let mut fields = format!("challenge={}", self.seconds());
        if let Some(name) = self.name() {
            fields += &format!("&by={}", utf8_percent_encode(name, NON_ALPHANUMERIC));
        }
        if game.undos() > 0 {
            fields += &format!("&undos={}", game.undos());
        }
        let aids: Vec<&str> = game.aids().map(Into::into).collect();
        if !aids.is_empty() {
            fields += &format!("&aids={}", aids.join("-"));
        }
        if let Some(Score { moves, seconds }) = self.answers() {
            fields += &format!("&answers={moves}-{seconds}");
        }
        fields + "&line=" + &Move::joined(game.moves(), SEPARATOR)
    }

    /// The challenge among a link's fields, to a game of the same start as `of`.
    pub(crate) fn read(fields: &str, of: &Game) -> Result<Option<Challenge>, LinkError> {
        let Some(seconds) = field(fields, "challenge")? else { return Ok(None) };
        let text = |name| field(fields, name).map(Option::unwrap_or_default);
        let mut game = of.unplayed();
        for word in text("line")?.split([SEPARATOR, ',']) {
            game.push(game.position().parse_move(word).or(Err(ChallengeError::NoWin))?);
        }
        for name in text("aids")?.split_terminator([SEPARATOR, ',']) {
            game.note_aid(name.parse().or(Err(ChallengeError::Damaged("aids")))?);
        }
        if let Some(undos) = field(fields, "undos")? {
            game.undos = undos.parse().or(Err(ChallengeError::Damaged("undos")))?;
        }
        let seconds: u32 = seconds.parse().or(Err(ChallengeError::Damaged("challenge")))?;
        let mut challenge = game.to_challenge(&text("by")?, u64::from(seconds) * 1000)?;
        if let Some(score) = field(fields, "answers")? {
            challenge.answers = Some(read_score(&score).ok_or(ChallengeError::Damaged("answers"))?);
        }
        Ok(Some(challenge))
    }
}

fn read_score(text: &str) -> Option<Score> {
    let (moves, seconds) = text.split_once(SEPARATOR)?;
    Some(Score { moves: moves.parse().ok()?, seconds: seconds.parse().ok()? })
}

/// Links to the other games are also about with these two spellings. One that has lost its
/// `game` must not open as FreeCell.
fn run_limit(rule: &str, variant: Variant) -> Result<RunLimit, RulesError> {
    match rule {
        "update-needed" if variant != Variant::FreeCell => Ok(RunLimit::Doubling),
        "linear-update-needed" if variant != Variant::FreeCell => Ok(RunLimit::Linear),
        _ => rule.parse(),
    }
}

/// Board text has only these two characters that an address may not.
fn encoded(board: &str) -> String {
    board.trim_end().replace(' ', "+").replace('\n', "%0A")
}

fn field(fields: &str, name: &'static str) -> Result<Option<String>, LinkError> {
    let mut values = fields.split('&').filter_map(|field| {
        field.split_once('=').filter(|(key, _)| key.eq_ignore_ascii_case(name))
    });
    let value = values.next().map(|(_, value)| {
        percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
    });
    if values.next().is_some() { Err(LinkError::Repeated(name)) } else { Ok(value) }
}
