//! The lines of the ledger. Each begins with the id that a game shares with its restarts.

use freecell_coach::Rating;
use freecell_engine::{Aid, Id, Rules, Save, Variant};

/// What a finished game counts for.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Credit {
    /// It had imported moves, a pasted start, or moves by the solver.
    Uncounted,
    Aided,
    Unaided,
    /// Unaided, and with no restart.
    First,
}

const CREDITS: [(&str, Credit); 4] = [
    ("uncounted", Credit::Uncounted),
    ("aided", Credit::Aided),
    ("unaided", Credit::Unaided),
    ("first", Credit::First),
];

impl Credit {
    pub fn of(save: &Save) -> Credit {
        let game = &save.game;
        if game.deal().is_none()
            || game.aids().any(|aid| matches!(aid, Aid::Imported | Aid::Solver))
        {
            Credit::Uncounted
        } else if game.aids().next().is_some() {
            Credit::Aided
        } else if save.id == save.series {
            Credit::First
        } else {
            Credit::Unaided
        }
    }
}

/// When a game ended, and its totals then.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Score {
    pub at: u64,
    pub moves: u64,
    pub clock_ms: u64,
    /// Eight Off's count as four.
    pub cells: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum Fact<'a> {
    Begun {
        at: u64,
        start: &'a str,
        variant: Variant,
    },
    /// With the length of the winning line, which earlier versions did not write.
    Won(Score, Credit, Option<u64>),
    Lost(Score),
    /// It ended without a win, but could not have counted as one either.
    Left,
    Rated(Rating),
}

/// The player has made a move. Another game than FreeCell stands in place of the word `begun`, so
/// that earlier versions count it as nothing.
pub fn begun(save: &Save) -> String {
    let kind = match save.game.start().rules().variant() {
        Variant::FreeCell => "begun",
        other => other.name(),
    };
    format!("{} {kind} {} {}\n", save.series, save.played_at, save.game.restarted().to_link())
}

/// The last card is home.
pub fn won(save: &Save) -> String {
    let (credit, line) = (CREDITS[Credit::of(save) as usize].0, save.game.moves().len());
    format!("{} won {} {credit} {line}\n", save.series, score(save))
}

/// The player has given the game up, or left it at a dead end.
pub fn lost(save: &Save) -> String {
    let remark = if Credit::of(save) == Credit::Uncounted { " uncounted" } else { "" };
    format!("{} lost {}{remark}\n", save.series, score(save))
}

/// The coach has rated the game's start.
pub fn rated(series: Id, rating: Rating) -> String {
    format!("{series} rated {}\n", rating.write())
}

fn score(save: &Save) -> String {
    let Save { game, played_at, clock_ms, .. } = save;
    let cells = game.start().rules().cells().min(Rules::MAX_CELLS);
    format!("{played_at} {} {clock_ms} {cells}", game.total())
}

impl Fact<'_> {
    /// Reads what follows a line's id.
    pub(crate) fn parse(text: &str) -> Option<Fact<'_>> {
        let (kind, rest) = text.split_once(' ')?;
        let words = &mut rest.split(' ');
        let fact = match kind {
            "won" => {
                let (score, name) = (Score::parse(words)?, words.next()?);
                let credit = CREDITS.iter().find(|(known, _)| *known == name)?.1;
                Fact::Won(score, credit, number(words).filter(|&line| line <= score.moves))
            }
            "lost" if rest.ends_with(" uncounted") => Fact::Left,
            "lost" => Fact::Lost(Score::parse(words)?),
            "rated" => Fact::Rated(Rating::parse(rest)?),
            _ => {
                let variant =
                    if kind == "begun" { Variant::FreeCell } else { kind.parse().ok()? };
                Fact::Begun { at: number(words)?, start: words.next()?, variant }
            }
        };
        Some(fact)
    }
}

impl Score {
    fn parse(words: &mut dyn Iterator<Item = &str>) -> Option<Score> {
        Some(Score {
            at: number(words)?,
            moves: number(words).filter(|&moves| moves <= u32::MAX.into())?,
            clock_ms: number(words)?,
            cells: number(words).filter(|&cells| cells <= 4)? as u8,
        })
    }
}

fn number(words: &mut dyn Iterator<Item = &str>) -> Option<u64> {
    words.next()?.parse().ok()
}
