use std::fmt;
use std::str::FromStr;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::shuffle::{self, CODE_LENGTH, Picks};
use crate::excerpt::excerpt;
use crate::{Position, Rules};

const LAST_MICROSOFT: u64 = (1 << 33) - 1;
/// Random Microsoft deals come from those that players know and have catalogued.
const LAST_RANDOM_MICROSOFT: u32 = 1_000_000;

/// What the page's titles for deals begin with, in lower case. A test holds these three lists to
/// the messages in `locales`.
pub(crate) const DEAL_WORDS: [&str; 7] =
    ["deal", "spiel", "reparto", "donne", "jogo", "問題", "牌局"];
pub(crate) const MICROSOFT_WORDS: [&str; 3] = ["ms", "microsoft", "微软"];
pub(crate) const NUMBER_SIGNS: [&str; 8] = ["#", "n.º", "n.°", "nº", "n°", "no.", "nr.", "№"];

/// Where a deal's cards come from.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum DealKind {
    /// This game's own deals, 1 to 50,000.
    #[default]
    Numbered,
    /// Microsoft's deals, 1 to 8,589,934,591.
    Microsoft,
    /// Any order of the cards.
    Shuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Numbered(u64),
    Microsoft(u64),
    Shuffle(Picks),
}

/// An opening layout. It goes by its name: `617`, `ms617`, or `s` and 38 letters and digits.
///
/// ```
/// # use freecell_engine::Deal;
/// assert_eq!("MS 11,982".parse::<Deal>()?.to_string(), "ms11982");
/// # Ok::<(), freecell_engine::DealError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deal(Source);

impl Deal {
    /// The highest number of this game's own deals.
    pub const LAST_NUMBERED: u64 = 50_000;

    /// One of this game's own deals.
    pub fn numbered(number: u64) -> Result<Deal, DealError> {
        (1..=Deal::LAST_NUMBERED)
            .contains(&number)
            .then_some(Deal(Source::Numbered(number)))
            .ok_or_else(|| DealError::Numbered(number.to_string()))
    }

    /// One of Microsoft's deals.
    pub fn microsoft(number: u64) -> Result<Deal, DealError> {
        (1..=LAST_MICROSOFT)
            .contains(&number)
            .then_some(Deal(Source::Microsoft(number)))
            .ok_or_else(|| DealError::Microsoft(number.to_string()))
    }

    /// A random deal of one kind.
    pub fn random(kind: DealKind, rng: &mut dyn Rng) -> Deal {
        let mut up_to = |last| u64::from(shuffle::below(last, rng)) + 1;
        Deal(match kind {
            DealKind::Numbered => Source::Numbered(up_to(Deal::LAST_NUMBERED as u32)),
            DealKind::Microsoft => Source::Microsoft(up_to(LAST_RANDOM_MICROSOFT)),
            DealKind::Shuffle => Source::Shuffle(shuffle::random(rng)),
        })
    }

    /// Reads a name as people type it, or the page's title for it in any language. A bare number is a Microsoft deal if `kind` says so.
    pub fn parse_as(typed: &str, kind: DealKind) -> Result<Deal, DealError> {
        let plain: String = typed.chars().map(narrow).collect();
        let titled = after_any(&DEAL_WORDS, &plain);
        let kind = if titled.is_some() { DealKind::Numbered } else { kind };
        let name = without_sign(titled.unwrap_or(&plain));
        if let Some(code) = name
            .strip_prefix('s')
            .filter(|code| kind == DealKind::Shuffle || code.len() > CODE_LENGTH / 2)
        {
            let picks = code.as_bytes().try_into().ok().and_then(shuffle::decode);
            return picks.map(|picks| Deal(Source::Shuffle(picks))).ok_or(DealError::Shuffle);
        }
        let (is_microsoft, digits) = match after_any(&MICROSOFT_WORDS, name) {
            Some(rest) => (true, without_sign(rest)),
            None => (kind == DealKind::Microsoft, name),
        };
        let number = grouped_number(digits).unwrap_or(0);
        if is_microsoft {
            Deal::microsoft(number).map_err(|_| DealError::Microsoft(excerpt(typed)))
        } else {
            Deal::numbered(number).map_err(|_| DealError::Numbered(excerpt(typed)))
        }
    }

    /// The deal of the same kind with the next number. The last is followed by the first.
    pub fn next_in_order(self) -> Option<Deal> {
        Some(Deal(match self.0 {
            Source::Numbered(number) => Source::Numbered(number % Deal::LAST_NUMBERED + 1),
            Source::Microsoft(number) => Source::Microsoft(number % LAST_MICROSOFT + 1),
            Source::Shuffle(_) => return None,
        }))
    }

    /// Where the cards come from.
    pub fn kind(self) -> DealKind {
        match self.0 {
            Source::Numbered(_) => DealKind::Numbered,
            Source::Microsoft(_) => DealKind::Microsoft,
            Source::Shuffle(_) => DealKind::Shuffle,
        }
    }

    /// The deal's number within its kind. A fresh shuffle has none.
    pub fn number(self) -> Option<u64> {
        match self.0 {
            Source::Numbered(number) | Source::Microsoft(number) => Some(number),
            Source::Shuffle(_) => None,
        }
    }

    /// The cards as dealt.
    pub fn position(self, rules: Rules) -> Position {
        let picks = match self.0 {
            Source::Numbered(number) => shuffle::numbered(number),
            Source::Microsoft(number) => shuffle::microsoft(number),
            Source::Shuffle(picks) => picks,
        };
        Position::dealt(&shuffle::cards(&picks), rules)
    }
}

impl FromStr for Deal {
    type Err = DealError;

    fn from_str(typed: &str) -> Result<Deal, DealError> {
        Deal::parse_as(typed, DealKind::Numbered)
    }
}

impl TryFrom<String> for Deal {
    type Error = DealError;

    fn try_from(name: String) -> Result<Deal, DealError> {
        name.parse()
    }
}

impl From<Deal> for String {
    fn from(deal: Deal) -> String {
        deal.to_string()
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::Numbered(number) => write!(f, "{number}"),
            Source::Microsoft(number) => write!(f, "ms{number}"),
            Source::Shuffle(picks) => write!(f, "s{}", shuffle::encode(picks)),
        }
    }
}

/// A name that belongs to no deal. It displays with the valid range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum DealError {
    #[error("There is no deal “{0}”. Deals are numbered from 1 to 50,000.")]
    Numbered(String),
    #[error("There is no Microsoft deal “{0}”. They are numbered from 1 to 8,589,934,591.")]
    Microsoft(String),
    #[error("That shuffle’s name is cut short or mistyped. It is “s” and 38 letters and digits.")]
    Shuffle,
}

/// The ASCII twin of a full-width character.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ => letter,
    }
}

/// What follows the first of the `words` that the text begins with, in any case.
fn after_any<'a>(words: &[&str], text: &'a str) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.trim().split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}

fn without_sign(text: &str) -> &str {
    after_any(&NUMBER_SIGNS, text).unwrap_or(text).trim()
}

/// Digits, bare or in groups of three with one mark between them, so that "1,2" is not taken for 12.
pub(crate) fn grouped_number(text: &str) -> Option<u64> {
    let mark = text.chars().find(|&letter| matches!(letter, ',' | '.' | '\'' | '’'));
    let is_separator = |letter: char| mark.map_or(letter.is_whitespace(), |mark| letter == mark);
    let is_grouped = text.contains(is_separator);
    let mut number = 0_u64;
    for (index, group) in text.split(is_separator).enumerate() {
        let shortest = if index == 0 { 1 } else { 3 };
        if is_grouped && !(shortest..=3).contains(&group.len()) {
            return None;
        }
        for digit in group.chars() {
            number = number.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())?;
        }
    }
    Some(number)
}
