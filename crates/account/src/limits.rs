use std::ops::RangeInclusive;

pub const USERNAME_CHARS: RangeInclusive<usize> = 2..=40;
pub const PASSWORD_CHARS: RangeInclusive<usize> = 8..=256;

/// All of an account on the server's disk. Room for the statistics of some 25,000 games.
pub const ACCOUNT_BYTES: usize = 40_000_000;

/// Room for some 80,000 moves.
pub const SAVE_BYTES: usize = 256 * 1024;
/// The current game and those before it.
pub const CHECKPOINTS: usize = 10;

pub const SETTINGS: usize = 64;
pub const SETTING_BYTES: usize = 128;

pub const FACT_BYTES: usize = 1024;
/// In one request or reply.
pub const FACTS_AT_ONCE: usize = 1000;

/// Only the shape, so that a server keeps what a newer page knows of.
pub fn is_setting(name: &str, value: &str) -> bool {
    !name.is_empty()
        && name.len().max(value.len()) <= SETTING_BYTES
        && name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-')
        && !value.contains(char::is_control)
}

/// Only the shape, likewise.
pub fn is_fact(line: &str) -> bool {
    (1..=FACT_BYTES).contains(&line.len()) && line.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}
