//! The save format, which docs/save-format.md describes.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Game, Id, Lineage, Origin, Position, Rules, Variant};

const VERSION: u64 = 3;
const BY_NUMBER: &str = "number";

/// A game with all that is kept about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The same in every copy of this attempt.
    pub id: Id,
    /// The id of the first attempt, which restarts and set-aside forks carry on.
    pub series: Id,
    /// Which copy this is.
    pub lineage: Lineage,
    /// The cards and moves.
    pub game: Game,
    /// Time played, in milliseconds.
    pub clock_ms: u64,
    /// When it was last played, in milliseconds since 1970. For display and order only.
    pub played_at: u64,
}

/// Why a text is no save that this version can open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("It was saved by a newer version of the game (format {0}).")]
    Newer(u64),
    #[error("It is damaged: {0}.")]
    Damaged(Damage),
}

/// What is wrong with a damaged save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, thiserror::Error)]
#[allow(missing_docs)]
pub enum Damage {
    #[error("its text is cut short or changed")]
    Text,
    #[error("its rules are unknown")]
    Rules,
    #[error("its cards are not those of its deal")]
    Cards,
    #[error("a move is not legal, or is missing")]
    Moves,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

/// A save as written, before any of it is trusted.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    version: u64,
    id: String,
    series: String,
    lineage: String,
    deal: String,
    board: String,
    rule: String,
    cells: u64,
    moves: String,
    cursor: u64,
    floor: u64,
    total: u64,
    clock_ms: u64,
    played_at: u64,
    aids: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    undos: u64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    origin: String,
    /// Versions 1 and 2 have only FreeCell.
    #[serde(default)]
    game: String,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

impl Save {
    /// The first revision of a first attempt.
    pub fn new(game: Game, rng: &mut dyn Rng) -> Save {
        let id = Id::random(rng);
        let lineage = Lineage::new(Id::random(rng));
        Save { id, series: id, lineage, game, clock_ms: 0, played_at: 0 }
    }

    /// Writes the latest version of the format.
    pub fn to_json(&self) -> String {
        let game = &self.game;
        let stored = Stored {
            version: VERSION,
            game: game.start().rules().variant().name().to_owned(),
            id: self.id.to_string(),
            series: self.series.to_string(),
            lineage: self.lineage.to_string(),
            deal: game.deal().map(|deal| deal.to_string()).unwrap_or_default(),
            board: game.start().to_string(),
            rule: game.start().rules().run_limit().name().to_owned(),
            cells: game.start().rules().cells().into(),
            moves: write_actions(game),
            cursor: game.cursor() as u64,
            floor: game.floor as u64,
            total: game.total.into(),
            clock_ms: self.clock_ms,
            played_at: self.played_at,
            aids: game.aids().map(Into::into).collect::<Vec<&str>>().join(" "),
            undos: game.undos.into(),
            origin: match game.origin() {
                Origin::Dealt => String::new(),
                Origin::Number => BY_NUMBER.to_owned(),
                Origin::Challenge(challenge) => challenge.fields(),
            },
        };
        serde_json::to_string(&stored).expect("strings and integers always serialise")
    }

    /// Reads a save, replaying every move through the rules.
    pub fn from_json(text: &str) -> Result<Save, SaveError> {
        let Header { version } =
            serde_json::from_str(text).or(Err(SaveError::Damaged(Damage::Text)))?;
        match version {
            0 => Err(SaveError::Damaged(Damage::Text)),
            1..=VERSION => Stored::read(text).map_err(SaveError::Damaged),
            newer => Err(SaveError::Newer(newer)),
        }
    }
}

impl Stored {
    fn read(text: &str) -> Result<Save, Damage> {
        let stored: Stored = serde_json::from_str(text).or(Err(Damage::Text))?;
        Ok(Save {
            id: Id::parse(&stored.id).ok_or(Damage::Text)?,
            series: Id::parse(&stored.series).ok_or(Damage::Text)?,
            lineage: Lineage::parse(&stored.lineage).ok_or(Damage::Text)?,
            game: stored.game()?,
            clock_ms: stored.clock_ms,
            played_at: stored.played_at,
        })
    }

    fn game(&self) -> Result<Game, Damage> {
        let mut game = self.unplayed_game()?;
        for action in self.moves.split_terminator(' ') {
            game.begin_step();
            for word in action.split(',') {
                let checked = game.position().parse_move(word).or(Err(Damage::Moves))?;
                game.extend_step(checked);
            }
        }
        let cursors = game.floor as u64..=game.cursor() as u64;
        if !cursors.contains(&self.cursor)
            || !(*cursors.start()..=self.cursor).contains(&self.floor)
        {
            return Err(Damage::Moves);
        }
        // Every recorded move was counted once when it was played.
        game.total = u32::try_from(self.total)
            .ok()
            .filter(|&total| total >= game.total)
            .ok_or(Damage::Moves)?;
        while game.cursor() as u64 > self.cursor {
            game.step_back();
        }
        game.floor = self.floor as usize;
        for name in self.aids.split_terminator(' ') {
            game.note_aid(name.parse().or(Err(Damage::Text))?);
        }
        game.undos = self.undos.min(game.total.into()) as u32;
        // The moves are worth more than their origin, so one that cannot be read is left out.
        if self.origin == BY_NUMBER {
            game.set_origin(Origin::Number);
        } else if let Ok(Some(challenge)) = Challenge::read(&self.origin, &game) {
            game.set_origin(Origin::Challenge(challenge.into()));
        }
        Ok(game)
    }

    fn unplayed_game(&self) -> Result<Game, Damage> {
        let variant = match self.version {
            1 | 2 => Variant::FreeCell,
            _ => self.game.parse().or(Err(Damage::Rules))?,
        };
        let run_limit = self.rule.parse().or(Err(Damage::Rules))?;
        let cells = self.cells.try_into().or(Err(Damage::Rules))?;
        let rules = Rules::of(variant)
            .with_run_limit(run_limit)
            .with_cells(cells)
            .or(Err(Damage::Rules))?;
        let start = Position::parse(&self.board, rules).or(Err(Damage::Cards))?;
        if self.deal.is_empty() {
            return Ok(Game::from_position(start));
        }
        let game = Game::from_deal(self.deal.parse().or(Err(Damage::Cards))?, rules);
        if *game.start() == start { Ok(game) } else { Err(Damage::Cards) }
    }
}

/// Explicit notation, with a space between actions and a comma between the moves of one action.
fn write_actions(game: &Game) -> String {
    let mut text = String::with_capacity(game.actions().len() * 4);
    for action in game.actions() {
        for (index, played) in action.iter().enumerate() {
            if !text.is_empty() {
                text.push(if index == 0 { ' ' } else { ',' });
            }
            played.write(&mut text);
        }
    }
    text
}
