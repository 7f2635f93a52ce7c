//! The orders of cards behind deal names. Players rely on these never changing.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::Card;

/// For each card dealt, its place among the cards that remain: pick `i` is below `52 - i`.
pub(crate) type Picks = [u8; 52];

/// 62^38 is the first power of 62 above 52!.
pub(crate) const CODE_LENGTH: usize = 38;
const CODE_DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Fisher–Yates: the last remaining card fills the gap that each pick leaves.
pub(crate) fn cards(picks: &Picks) -> [Card; 52] {
    let mut deck = Card::DECK;
    std::array::from_fn(|dealt| {
        let pick = usize::from(picks[dealt]);
        let card = deck[pick];
        deck[pick] = deck[51 - dealt];
        card
    })
}

pub(crate) fn numbered(number: u64) -> Picks {
    const STREAM: u64 = u64::from_be_bytes(*b"FreeCell");
    // Neighbouring numbers would otherwise start the generator in neighbouring states.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    random(&mut Pcg32::new(number.wrapping_mul(SPREAD), STREAM))
}

pub(crate) fn random(rng: &mut dyn Rng) -> Picks {
    std::array::from_fn(|dealt| below(52 - dealt as u32, rng) as u8)
}

/// An unbiased draw from raw words, because rand's own ranges may change between its releases.
pub(crate) fn below(bound: u32, rng: &mut dyn Rng) -> u32 {
    let whole_rounds = u32::MAX - u32::MAX % bound;
    loop {
        let word = rng.next_u32();
        if word < whole_rounds {
            return word % bound;
        }
    }
}

/// The classic generator, with FreeCell Pro's extension past 2^31.
pub(crate) fn microsoft(number: u64) -> Picks {
    let mut state = number as u32;
    std::array::from_fn(|dealt| {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let draw = match number >> 31 {
            0 => (state >> 16) & 0x7fff,
            1 => (state >> 16) | 0x8000,
            _ => (state >> 16) + 1,
        };
        (draw % (52 - dealt as u32)) as u8
    })
}

/// The picks as one mixed-radix number, in base 62 with the lowest digit first.
pub(crate) fn encode(picks: &Picks) -> String {
    let mut digits = [0; CODE_LENGTH];
    for (dealt, &pick) in picks.iter().enumerate() {
        let mut carry = usize::from(pick);
        for digit in &mut digits {
            carry += *digit * (52 - dealt);
            *digit = carry % 62;
            carry /= 62;
        }
    }
    digits.iter().map(|&digit| char::from(CODE_DIGITS[digit])).collect()
}

pub(crate) fn decode(code: &[u8; CODE_LENGTH]) -> Option<Picks> {
    let mut digits = [0; CODE_LENGTH];
    for (digit, letter) in digits.iter_mut().zip(code) {
        *digit = CODE_DIGITS.iter().position(|known| known == letter)?;
    }
    let mut picks = [0; 52];
    for (dealt, pick) in picks.iter_mut().enumerate().rev() {
        let mut remainder = 0;
        for digit in digits.iter_mut().rev() {
            remainder = remainder * 62 + *digit;
            *digit = remainder / (52 - dealt);
            remainder %= 52 - dealt;
        }
        *pick = remainder as u8;
    }
    (digits == [0; CODE_LENGTH]).then_some(picks)
}
