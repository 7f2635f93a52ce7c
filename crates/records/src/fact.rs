//! The lines of the ledger. Each begins with the id that a game shares with its restarts.

use freecell_engine::{Aid, Id, Rules, Save, Variant};
use freecell_solver::{Grade, Outlook, Rating};
use strum::{Display, EnumString};

use crate::{Win, moves};

/// What a finished game counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Credit {
    /// It had imported moves, a pasted start, or moves by the solver.
    Uncounted,
    Aided,
    Unaided,
    /// Unaided, and with no restart.
    First,
}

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
pub struct Totals {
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
    /// With the length of the winning line, which a stored line may lack.
    Won(Totals, Credit, Option<u64>),
    Lost(Totals),
    /// It ended without a win, but could not have counted as one either.
    Left,
    Rated(Rating),
    /// The player has seen a solution of this start.
    Seen {
        start: &'a str,
    },
    /// Some of the moves of the game that ended then. The parts are numbered from 0.
    Moves {
        at: u64,
        part: u64,
        moves: &'a str,
    },
}

/// The player has made a move.
pub fn begun(save: &Save) -> String {
    format!("{} begun {} {}\n", save.series, save.played_at, save.game.restarted().to_link())
}

/// The last card is home.
pub fn won(save: &Save) -> String {
    let Win { moves: length, credit, .. } = Win::of(save);
    format!("{} won {} {credit} {length}\n{}", save.series, score(save), moves::lines(save))
}

/// The player has given the game up, or left it at a dead end.
pub fn lost(save: &Save) -> String {
    let remark = if Credit::of(save) == Credit::Uncounted { " uncounted" } else { "" };
    format!("{} lost {}{remark}\n{}", save.series, score(save), moves::lines(save))
}

/// The coach has rated the game's start.
pub fn rated(series: Id, rating: Rating) -> String {
    let grade = rating.grade.map_or("-", Grade::name);
    match rating.outlook {
        Outlook::WinsIn(par) => format!("{series} rated {grade} {par}\n"),
        Outlook::Lost => format!("{series} rated {grade} lost\n"),
        Outlook::Unknown => format!("{series} rated {grade} unknown\n"),
    }
}

fn score(save: &Save) -> String {
    let Save { game, played_at, clock_ms, .. } = save;
    let cells = game.start().rules().cells().min(Rules::MAX_CELLS);
    format!("{played_at} {} {clock_ms} {cells}", game.total())
}

pub(crate) fn parse_line(line: &str) -> Option<(Id, Fact<'_>)> {
    let (id, fact) = line.split_once(' ')?;
    Some((Id::parse(id)?, Fact::parse(fact)?))
}

impl Fact<'_> {
    /// Reads what follows a line's id.
    fn parse(text: &str) -> Option<Fact<'_>> {
        let (kind, rest) = text.split_once(' ')?;
        let words = &mut rest.split(' ');
        let fact = match kind {
            "won" => {
                let score = Totals::parse(words)?;
                let credit = words.next()?.parse().ok()?;
                Fact::Won(score, credit, number(words).filter(|&line| line <= score.moves))
            }
            "lost" if rest.ends_with(" uncounted") => Fact::Left,
            "lost" => Fact::Lost(Totals::parse(words)?),
            "rated" => Fact::Rated(parse_rating(rest)?),
            "moves" => Fact::Moves {
                at: number(words)?,
                part: number(words)?,
                moves: rest.splitn(3, ' ').nth(2)?,
            },
            "seen" => Fact::Seen { start: words.nth(1)? },
            // Stored lines may have the game's name in place of `begun`.
            _ if kind == "begun" || kind.parse::<Variant>().is_ok() => {
                let at = number(words)?;
                let start = words.next()?;
                Fact::Begun { at, start, variant: variant_of(start)? }
            }
            _ => return None,
        };
        Some(fact)
    }
}

fn parse_rating(text: &str) -> Option<Rating> {
    let (grade, outlook) = text.split_once(' ')?;
    let outlook = match outlook {
        "lost" => Outlook::Lost,
        par => par.parse().map_or(Outlook::Unknown, Outlook::WinsIn),
    };
    Some(Rating { grade: grade.parse().ok(), outlook })
}

/// Reads only that field of a link, since dealing every game of a long ledger would be slow.
fn variant_of(start: &str) -> Option<Variant> {
    match start.split('&').find_map(|field| field.strip_prefix("game=")) {
        Some(name) => name.parse().ok(),
        None => Some(Variant::FreeCell),
    }
}

impl Totals {
    fn parse(words: &mut dyn Iterator<Item = &str>) -> Option<Totals> {
        Some(Totals {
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
