//! Argon2id with the library's defaults: 19 MiB, two passes and one lane.

use anyhow::Context;
use argon2::password_hash::phc::{Output, Salt};
use argon2::{Algorithm, Argon2, Block, Params, PasswordHash, Version};

use super::secrets;

/// Keeps its memory for the next hash. The library would allocate it for each, and glibc would
/// then keep a freed copy for every thread.
#[derive(Default)]
pub struct Hasher {
    memory: Vec<Block>,
}

impl Hasher {
    pub fn hash(&mut self, password: &str) -> anyhow::Result<String> {
        let (params, salt) = (Params::DEFAULT, Salt::new(&secrets::random::<16>()?)?);
        let hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: (&params).try_into()?,
            hash: Some(self.output(password, &salt, params)?),
            salt: Some(salt),
        };
        Ok(hash.to_string())
    }

    pub fn matches(&mut self, password: &str, hash: &str) -> anyhow::Result<bool> {
        let stored = PasswordHash::new(hash)?;
        let salt = stored.salt.context("a stored hash has no salt")?;
        let output = self.output(password, &salt, Params::try_from(&stored)?)?;
        // Outputs are compared in constant time.
        Ok(stored.hash == Some(output))
    }

    fn output(&mut self, password: &str, salt: &Salt, params: Params) -> anyhow::Result<Output> {
        self.memory.resize(params.block_count(), Block::new());
        let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params).hash_password_into_with_memory(
            password.as_bytes(),
            salt,
            &mut output,
            &mut self.memory,
        )?;
        Ok(Output::new(&output)?)
    }
}

#[cfg(test)]
mod tests {
    use argon2::{PasswordHasher, PasswordVerifier};

    use super::*;

    #[test]
    fn used_memory_gives_the_same_hashes_as_the_library() {
        let (mut hasher, library) = (Hasher::default(), Argon2::default());
        let theirs = library.hash_password(b"first").unwrap().to_string();
        assert!(!hasher.matches("second", &theirs).unwrap());
        assert!(hasher.matches("first", &theirs).unwrap());
        library.verify_password(b"second", &*hasher.hash("second").unwrap()).unwrap();
    }
}
