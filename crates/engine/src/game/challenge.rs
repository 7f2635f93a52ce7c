//! A win that is sent to someone as a link, for them to beat.

use crate::{Game, Origin, Score};

/// Someone's win. Its moves are checked; the rest is on trust.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    name: String,
    seconds: u32,
    game: Game,
    pub(crate) answers: Option<Score>,
}

/// Why a link's challenge cannot be taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ChallengeError {
    #[error("Its challenge is cut short or changed: the moves do not win.")]
    NoWin,
    #[error("Its challenge has a damaged “{0}”.")]
    Damaged(&'static str),
    #[error("A name has at most {} characters, on one line.", Challenge::NAME_CHARS)]
    Name,
}

impl Challenge {
    /// The most characters in a name.
    pub const NAME_CHARS: usize = 24;

    /// The challenge of a game that is won, which is a reply if that game began as a challenge.
    /// The name may be empty.
    ///
    /// ```
    /// # use freecell_engine::{Challenge, Game, Origin};
    /// let won = Game::from_link("board=Founds:H-K C-K D-K S-Q%0AKS&moves=1h")?;
    /// let sent = Challenge::new("Ann", &won, 94_000)?;
    /// let received = Game::from_link(&sent.to_link())?;
    /// assert!(received.moves().is_empty());
    /// assert_eq!(received.origin(), &Origin::Challenge(sent.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(name: &str, won: &Game, clock_ms: u64) -> Result<Challenge, ChallengeError> {
        let mut game = won.unplayed();
        for &played in won.moves() {
            game.push(played);
        }
        for aid in won.aids() {
            game.note_aid(aid);
        }
        game.undos = won.undos;
        let mut challenge = Challenge::checked(name, won.score(clock_ms).seconds, game)?;
        if let Origin::Challenge(answered) = won.origin() {
            challenge.answers = Some(answered.score());
        }
        Ok(challenge)
    }

    /// Who sent it, if they said.
    pub fn name(&self) -> Option<&str> {
        Some(&*self.name).filter(|name| !name.is_empty())
    }

    /// Their time, in whole seconds.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// Their moves and time.
    pub fn score(&self) -> Score {
        self.game.score(u64::from(self.seconds) * 1000)
    }

    /// If it is a reply, the score that they set out to beat.
    pub fn answers(&self) -> Option<Score> {
        self.answers
    }

    /// Their winning line, with their undos and aids.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn checked(
        name: &str,
        seconds: u32,
        game: Game,
    ) -> Result<Challenge, ChallengeError> {
        let name = name.trim();
        if name.chars().count() > Challenge::NAME_CHARS || name.contains(char::is_control) {
            Err(ChallengeError::Name)
        } else if game.position().is_won() && !game.moves().is_empty() {
            Ok(Challenge { name: name.to_owned(), seconds, game, answers: None })
        } else {
            Err(ChallengeError::NoWin)
        }
    }
}
