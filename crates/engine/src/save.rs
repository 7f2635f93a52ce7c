//! The save format, which docs/save-format.md describes.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Aid, Challenge, Game, Id, Lineage, Origin, Position, Rules, Variant};

/// It adds `game`, and is written only with one, so that earlier versions still open FreeCell.
const VERSION: u64 = 3;
const FREECELL_VERSION: u64 = 2;
const BY_NUMBER: &str = "number";

/// A game with all that is kept about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("It was saved by a newer version of the game (format {0}).")]
    Newer(u64),
    #[error("It is damaged: {0}.")]
    Damaged(&'static str),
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
    #[serde(default, skip_serializing_if = "String::is_empty")]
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

    /// Writes the earliest version of the format that has this game.
    pub fn to_json(&self) -> String {
        let game = &self.game;
        let (version, name) = match game.start().rules().variant() {
            Variant::FreeCell => (FREECELL_VERSION, ""),
            other => (VERSION, other.name()),
        };
        let stored = Stored {
            version,
            game: name.to_owned(),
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
            aids: game.aids().map(Aid::name).collect::<Vec<_>>().join(" "),
            undos: game.undos.into(),
            origin: match game.origin() {
                Origin::Dealt => String::new(),
                Origin::Number => BY_NUMBER.to_owned(),
                Origin::Challenge(challenge) => challenge.fields(),
            },
        };
        serde_json_wasm::to_string(&stored).unwrap_or_else(|_| unreachable!("all fields serialise"))
    }

    /// Reads a save, replaying every move through the rules.
    pub fn from_json(text: &str) -> Result<Save, SaveError> {
        let malformed = |_| SaveError::Damaged("its text is cut short or changed");
        match serde_json_wasm::from_str::<Header>(text).map_err(malformed)?.version {
            // Version 1 differs only in knowing fewer aids.
            1..=VERSION => {}
            0 => return Err(SaveError::Damaged("its version is unknown")),
            newer => return Err(SaveError::Newer(newer)),
        }
        let stored: Stored = serde_json_wasm::from_str(text).map_err(malformed)?;
        let bad_id = || SaveError::Damaged("its ids cannot be read");
        Ok(Save {
            id: Id::parse(&stored.id).ok_or_else(bad_id)?,
            series: Id::parse(&stored.series).ok_or_else(bad_id)?,
            lineage: Lineage::parse(&stored.lineage).ok_or_else(bad_id)?,
            game: stored.game().map_err(SaveError::Damaged)?,
            clock_ms: stored.clock_ms,
            played_at: stored.played_at,
        })
    }
}

impl Stored {
    fn game(&self) -> Result<Game, &'static str> {
        let mut game = self.unplayed_game()?;
        for action in self.moves.split_terminator(' ') {
            game.begin_step();
            for word in action.split(',') {
                let checked = game.position().parse_move(word).or(Err("a move is not legal"))?;
                game.extend_step(checked);
            }
        }
        let cursors = game.floor as u64..=game.cursor() as u64;
        if !cursors.contains(&self.cursor)
            || !(*cursors.start()..=self.cursor).contains(&self.floor)
        {
            return Err("its place in the moves is out of range");
        }
        // Every recorded move was counted once when it was played.
        game.total = u32::try_from(self.total)
            .ok()
            .filter(|&total| total >= game.total)
            .ok_or("its move total is impossible")?;
        while game.cursor() as u64 > self.cursor {
            game.step_back();
        }
        game.floor = self.floor as usize;
        for name in self.aids.split_terminator(' ') {
            game.note_aid(Aid::named(name).ok_or("it lists an unknown aid")?);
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

    fn unplayed_game(&self) -> Result<Game, &'static str> {
        let variant = match self.version {
            VERSION => self.game.parse().or(Err("its game is unknown"))?,
            _ => Variant::FreeCell,
        };
        let rules = (self.rule.parse().ok().zip(self.cells.try_into().ok()))
            .and_then(|(run_limit, cells)| {
                Rules::of(variant).with_run_limit(run_limit).with_cells(cells).ok()
            })
            .ok_or("its rules are unknown")?;
        let start = Position::parse(&self.board, rules).or(Err("its cards cannot be read"))?;
        if self.deal.is_empty() {
            return Ok(Game::from_position(start));
        }
        (self.deal.parse().ok().map(|deal| Game::from_deal(deal, rules)))
            .filter(|game| *game.start() == start)
            .ok_or("its cards are not those of its deal")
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
