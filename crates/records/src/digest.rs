//! The 64-bit FNV-1a hash, which backups and the ledger store.

pub const EMPTY_DIGEST: u64 = 0xcbf2_9ce4_8422_2325;

/// Carries on from `hash`.
pub fn digest(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
