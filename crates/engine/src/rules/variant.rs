//! The one list of the games, with all that differs between them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::excerpt::excerpt;
use crate::{Card, Pile};

/// A game of the FreeCell family. It is stored by its [name](Variant::name).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize, VariantArray,
)]
#[serde(try_from = "String", into = "&str")]
#[allow(missing_docs)]
pub enum Variant {
    #[default]
    FreeCell,
    Bakers,
    EightOff,
    Seahaven,
    ForeCell,
}

struct Definition {
    name: &'static str,
    title: &'static str,
    columns: u8,
    cells: u8,
    /// The cells that get the last cards of a deal.
    dealt_cells: &'static [u8],
    builds_by_suit: bool,
    needs_king: bool,
}

const FREECELL: Definition = Definition {
    name: "freecell",
    title: "FreeCell",
    columns: 8,
    cells: 4,
    dealt_cells: &[],
    builds_by_suit: false,
    needs_king: false,
};

impl Variant {
    /// Every game, FreeCell first.
    pub const ALL: [Variant; Variant::VARIANTS.len()] = *Variant::VARIANTS.first_chunk().unwrap();

    /// As links and saves spell it, such as `eight-off`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// Its name for players.
    pub const fn title(self) -> &'static str {
        self.definition().title
    }

    /// The number of columns.
    pub const fn columns(self) -> u8 {
        self.definition().columns
    }

    /// The number of free cells, unless fewer are chosen.
    pub const fn cells(self) -> u8 {
        self.definition().cells
    }

    /// How many cells a deal fills. If any, their number cannot be chosen.
    pub const fn dealt_cells(self) -> usize {
        self.definition().dealt_cells.len()
    }

    /// Whether columns build down by suit, and not in alternating colours.
    pub const fn builds_by_suit(self) -> bool {
        self.definition().builds_by_suit
    }

    /// Whether only a king starts a column. Empty columns then add nothing to the run limit.
    pub const fn needs_king(self) -> bool {
        self.definition().needs_king
    }

    pub(crate) const fn stacks(self, card: Card, below: Card) -> bool {
        let suits_fit = if self.builds_by_suit() {
            card.suit() as u8 == below.suit() as u8
        } else {
            card.suit().is_red() != below.suit().is_red()
        };
        card.rank() + 1 == below.rank() && suits_fit
    }

    /// Where a deal puts the card that has so many before it: row by row, and the last in the cells.
    pub(crate) fn dealt_pile(self, earlier: usize) -> Pile {
        let cell = (earlier + self.dealt_cells()).checked_sub(52);
        match cell.and_then(|cell| self.definition().dealt_cells.get(cell)) {
            Some(&cell) => Pile::Cell(cell),
            None => Pile::Column((earlier % usize::from(self.columns())) as u8),
        }
    }

    const fn definition(self) -> &'static Definition {
        match self {
            Variant::FreeCell => &FREECELL,
            Variant::Bakers => &Definition {
                name: "bakers",
                title: "Baker’s Game",
                builds_by_suit: true,
                ..FREECELL
            },
            Variant::EightOff => &Definition {
                name: "eight-off",
                title: "Eight Off",
                cells: 8,
                dealt_cells: &[0, 2, 4, 6],
                builds_by_suit: true,
                needs_king: true,
                ..FREECELL
            },
            Variant::Seahaven => &Definition {
                name: "seahaven",
                title: "Seahaven Towers",
                columns: 10,
                dealt_cells: &[1, 2],
                builds_by_suit: true,
                needs_king: true,
                ..FREECELL
            },
            Variant::ForeCell => &Definition {
                name: "forecell",
                title: "ForeCell",
                dealt_cells: &[0, 1, 2, 3],
                needs_king: true,
                ..FREECELL
            },
        }
    }
}

/// A name that belongs to no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a game that this version has. It has {names}.", names = all_names())]
pub struct UnknownGame(pub String);

fn all_names() -> String {
    let [others @ .., last] = Variant::ALL.map(Variant::name);
    format!("{} and {last}", others.join(", "))
}

/// Reads a name or a title, in any case and with any punctuation.
impl FromStr for Variant {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Variant, UnknownGame> {
        fn plain(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(u8::is_ascii_alphanumeric).map(|byte| byte.to_ascii_lowercase())
        }
        let is_meant = |variant: &Variant| {
            [variant.name(), variant.title()].into_iter().any(|name| plain(name).eq(plain(text)))
        };
        Variant::ALL.into_iter().find(is_meant).ok_or_else(|| UnknownGame(excerpt(text)))
    }
}

impl TryFrom<String> for Variant {
    type Error = UnknownGame;

    fn try_from(name: String) -> Result<Variant, UnknownGame> {
        name.parse()
    }
}

impl From<Variant> for &'static str {
    fn from(variant: Variant) -> &'static str {
        variant.name()
    }
}
