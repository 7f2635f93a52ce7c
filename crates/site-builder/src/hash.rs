//! SHA-256, in the forms that names and browsers take.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub fn short(contents: &[u8]) -> String {
    Sha256::digest(contents)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn file_name(name: &str, contents: &[u8]) -> String {
    name.replacen('.', &format!("-{}.", short(contents)), 1)
}

pub fn integrity(contents: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(contents)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_match_the_standards_example() {
        assert_eq!(file_name("page.wasm", b"abc"), "page-ba7816bf8f01cfea.wasm");
        assert_eq!(integrity(b"abc"), "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=");
    }
}
