//! From a won game to its challenge, and back.

use crate::{Challenge, ChallengeError, Game, Origin};

impl Game {
    /// The challenge of a game that is won, which is a reply if that game began as a challenge.
    /// The name may be empty.
    ///
    /// ```
    /// # use freecell_engine::{Game, Origin};
    /// let won = Game::from_link("board=Founds:H-K C-K D-K S-Q%0AKS&moves=1h")?;
    /// let sent = won.to_challenge("Ann", 94_000)?;
    /// let received = Game::from_link(&sent.to_link())?;
    /// assert!(received.moves().is_empty());
    /// assert_eq!(received.origin(), &Origin::Challenge(sent.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_challenge(&self, name: &str, clock_ms: u64) -> Result<Challenge, ChallengeError> {
        let name = name.trim();
        if name.chars().count() > Challenge::NAME_CHARS || name.contains(char::is_control) {
            return Err(ChallengeError::Name);
        }
        if !self.position().is_won() || self.moves().is_empty() {
            return Err(ChallengeError::NoWin);
        }
        Ok(Challenge {
            name: name.to_owned(),
            seconds: self.score(clock_ms).seconds,
            deal: self.deal(),
            start: *self.start(),
            line: self.moves().to_vec(),
            undos: self.undos,
            aids: self.aids().collect(),
            answers: match self.origin() {
                Origin::Challenge(answered) => Some(answered.score()),
                _ => None,
            },
        })
    }

    /// The sender's winning line, with their undos and aids.
    pub fn from_challenge(challenge: &Challenge) -> Game {
        let mut game = Game::new(challenge.deal, challenge.start);
        for &played in &challenge.line {
            game.push(played);
        }
        for &aid in &challenge.aids {
            game.note_aid(aid);
        }
        game.undos = challenge.undos;
        game
    }
}
