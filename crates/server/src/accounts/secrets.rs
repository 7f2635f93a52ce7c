//! Random secrets. They are too long to guess, so a fast hash is enough to store them by.

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// Crockford's, which leaves out the letters that are misread.
const CODE_LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub fn random<const BYTES: usize>() -> anyhow::Result<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn account_id() -> anyhow::Result<String> {
    Ok(hex(&random::<8>()?))
}

pub fn token() -> anyhow::Result<String> {
    Ok(hex(&random::<32>()?))
}

pub fn hash(secret: &str) -> String {
    hex(&Sha256::digest(secret))
}

/// 100 bits, in five groups of four letters.
pub fn recovery_code() -> anyhow::Result<String> {
    let letters = random::<20>()?.map(|byte| char::from(CODE_LETTERS[usize::from(byte % 32)]));
    Ok(letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

/// The same for every way of copying a code out by hand.
pub fn hash_of_code(code: &str) -> String {
    let letters: String = code.nfkc().filter(char::is_ascii_alphanumeric).collect();
    hash(&letters.to_uppercase().replace('O', "0").replace(['I', 'L'], "1"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_may_be_copied_out_loosely() {
        assert_eq!(hash_of_code(" a0b1 – Ol2i\n"), hash_of_code("A0B1-0121"));
        assert_eq!(hash_of_code("Ａ０ｂ１－Ｏ１２１"), hash_of_code("A0B1-0121"));
        assert_ne!(hash_of_code("A0B1-0122"), hash_of_code("A0B1-0121"));
    }
}
