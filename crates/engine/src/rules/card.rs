use std::fmt::{self, Write};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::IntoStaticStr;

const RANK_LETTERS: &[u8; 13] = b"A23456789TJQK";
const RANK_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// One of the four suits, in the order of a fresh deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

impl Suit {
    /// Every suit, in deck order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// Whether this is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    /// `C`, `D`, `H` or `S`.
    pub const fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub const fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The plural, such as "hearts".
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn from_char(letter: char) -> Option<Suit> {
        match letter.to_ascii_uppercase() {
            'C' | '♣' | '♧' => Some(Suit::Clubs),
            'D' | '♦' | '♢' => Some(Suit::Diamonds),
            'H' | '♥' | '♡' => Some(Suit::Hearts),
            'S' | '♠' | '♤' => Some(Suit::Spades),
            _ => None,
        }
    }
}

/// One of the 52 cards. It displays and serialises as in board text: `TH` is the ten of hearts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    /// The cards in deck order: the four aces, the four twos, and so on.
    pub const DECK: [Card; 52] = {
        let mut deck = [Card(0); 52];
        let mut index = 0;
        while index < 52 {
            deck[index] = Card(index as u8);
            index += 1;
        }
        deck
    };

    /// The caller keeps `rank` within 1 to 13.
    pub(crate) const fn new(rank: u8, suit: Suit) -> Card {
        Card((rank - 1) * 4 + suit as u8)
    }

    /// Reads `TH`, `10h` or `10♥`.
    pub fn parse(text: &str) -> Option<Card> {
        // Emoji keyboards put a variation selector after a suit symbol.
        let mut letters = text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = Suit::from_char(letters.next_back()?)?;
        Some(Card::new(parse_rank(letters.as_str())?, suit))
    }

    /// The card's place in [`Card::DECK`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 1 for an ace to 13 for a king.
    pub const fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.index() % 4]
    }

    /// The card as players read it: `10♥`.
    pub fn label(self) -> String {
        let mut label = String::new();
        match self.rank() {
            10 => label.push_str("10"),
            rank => label.push(rank_letter(rank)),
        }
        label.push(self.suit().symbol());
        label
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(rank_letter(self.rank()))?;
        f.write_char(self.suit().letter())
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Card, D::Error> {
        Card::parse(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("not a card"))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(crate) fn rank_letter(rank: u8) -> char {
    char::from(RANK_LETTERS[usize::from(rank) - 1])
}

pub(crate) fn rank_name(rank: u8) -> &'static str {
    RANK_NAMES[usize::from(rank) - 1]
}

pub(crate) fn parse_rank(text: &str) -> Option<u8> {
    match text.as_bytes() {
        b"10" => Some(10),
        [letter] => (1..=13).find(|&rank| rank_letter(rank) as u8 == letter.to_ascii_uppercase()),
        _ => None,
    }
}
