//! Which puzzles are solved. They are kept among the settings, which every backup and account
//! carries, but two values merge instead of replacing each other.
//!
//! A value is hexadecimal. Its first digit stands for four puzzles, the first in the lowest bit.

/// The settings' names. Each has room for 500 puzzles.
pub const KEYS: [&str; 2] = ["puzzles-1", "puzzles-2"];
const PUZZLES_PER_KEY: usize = 500;

/// The name and the value that say only that this puzzle is solved.
pub fn setting_for(puzzle: usize) -> Option<(&'static str, String)> {
    let (key, index) = place(puzzle)?;
    Some((KEYS.get(key)?, format!("{}{}", "0".repeat(index / 4), 1 << (index % 4))))
}

/// `values` are those of [`KEYS`].
pub fn contains(values: &[String; 2], puzzle: usize) -> bool {
    place(puzzle).is_some_and(|(key, index)| {
        values.get(key).is_some_and(|value| digit(value, index / 4) >> (index % 4) & 1 == 1)
    })
}

/// The value with the puzzles of both.
pub fn union(first: &str, second: &str) -> String {
    let digits = (0..first.len().max(second.len())).map(|at| digit(first, at) | digit(second, at));
    digits.filter_map(|digit| char::from_digit(digit, 16)).collect()
}

fn place(puzzle: usize) -> Option<(usize, usize)> {
    puzzle.checked_sub(1).map(|index| (index / PUZZLES_PER_KEY, index % PUZZLES_PER_KEY))
}

fn digit(value: &str, at: usize) -> u32 {
    value.as_bytes().get(at).and_then(|&letter| char::from(letter).to_digit(16)).unwrap_or(0)
}
