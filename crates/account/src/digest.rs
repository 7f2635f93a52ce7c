/// Names a set of texts. That of two sets with no text in common is the exclusive or of theirs. It
/// tells accidents apart, not forgeries, and has 53 bits so that any reader of JSON keeps it whole.
pub fn digest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> u64 {
    texts.into_iter().fold(0, |all, text| all ^ hash(text.as_ref()))
}

/// FNV-1a, and then SplitMix64's mixing, without which similar lines would cancel out.
fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (hash ^ (hash >> 31)) >> 11
}
