//! Argon2id with the library's defaults: 19 MiB, two passes and one lane.

use std::sync::Arc;

use argon2::{Argon2, PasswordHasher, PasswordVerifier};
use freecell_account::Refusal;
use freecell_account::limits::PASSWORD_CHARS;
use passwords::analyzer::is_common_password;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

use super::answer::Failure;
use super::secrets;

/// So that a flood takes neither the cores nor the memory from the tables.
const AT_ONCE: usize = 1;
const WAITING: usize = 100;
/// A password that is any part of one of these would fall to the few guesses that the limits allow.
const FIRST_GUESSES: [&str; 5] =
    ["password", "freecell", "01234567890", "qwertyuiop", "abcdefghijklmnopqrstuvwxyz"];
/// A year, or a digit and a mark, at the end of a common password is among the next guesses.
const GUESSED_ENDING: usize = 5;

pub struct Passwords {
    turns: Arc<Semaphore>,
    queue: Semaphore,
    /// Checked for a username that has no account, so that its refusal takes as long.
    decoy: String,
}

/// Keyboards differ in how they compose the same letters.
fn normal(password: &str) -> String {
    password.nfkc().collect()
}

/// Whether it is on the list, or is such a password or the username with a short ending.
fn is_common(password: &str, username_key: &str) -> bool {
    let plain = password.to_lowercase();
    let stem = plain.trim_end_matches(|letter: char| !letter.is_alphabetic());
    let has_short_ending = (1..=GUESSED_ENDING).contains(&plain[stem.len()..].chars().count());
    let is_known = |word| word == username_key || word == "freecell" || is_common_password(word);
    is_common_password(password) || is_known(&*plain) || (has_short_ending && is_known(stem))
}

fn hash(password: &str) -> anyhow::Result<String> {
    Ok(Argon2::default().hash_password(password.as_bytes())?.to_string())
}

impl Passwords {
    pub fn new() -> anyhow::Result<Passwords> {
        Ok(Passwords {
            turns: Arc::new(Semaphore::new(AT_ONCE)),
            queue: Semaphore::new(WAITING),
            decoy: hash(&secrets::token()?)?,
        })
    }

    pub fn check_new(password: &str, username_key: &str) -> Result<(), Refusal> {
        let (least, most) = (*PASSWORD_CHARS.start(), *PASSWORD_CHARS.end());
        let plain = normal(password).to_lowercase();
        let is_one_letter = plain.chars().all(|letter| plain.starts_with(letter));
        if !PASSWORD_CHARS.contains(&password.chars().count()) {
            Err(Refusal::PasswordLength { least, most })
        } else if plain == username_key {
            Err(Refusal::PasswordIsUsername)
        } else if is_one_letter || FIRST_GUESSES.iter().any(|guess| guess.contains(&plain)) {
            Err(Refusal::PasswordTooEasy)
        } else if is_common(&normal(password), username_key) {
            Err(Refusal::PasswordTooCommon)
        } else {
            Ok(())
        }
    }

    pub async fn hash(&self, password: &str) -> Result<String, Failure> {
        let password = normal(password);
        Ok(self.off_thread(move || hash(&password)).await??)
    }

    pub async fn matches(&self, password: &str, hash: Option<&str>) -> Result<bool, Failure> {
        let (password, hash) = (normal(password), hash.unwrap_or(&self.decoy).to_owned());
        let verify = move || Argon2::default().verify_password(password.as_bytes(), &*hash).is_ok();
        self.off_thread(verify).await
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let _place = self.queue.try_acquire().or(Err(Refusal::ServerBusy))?;
        // The work holds the turn, since it goes on when its caller hangs up.
        let turn = self.turns.clone().acquire_owned().await.map_err(anyhow::Error::from)?;
        let work = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        Ok(work.await.map_err(anyhow::Error::from)?)
    }
}
