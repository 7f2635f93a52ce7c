//! Which passwords are allowed, and their turns at the hasher.

use std::sync::Arc;

use freecell_account::Refusal;
use freecell_account::limits::PASSWORD_CHARS;
use passwords::analyzer::is_common_password;
use tokio::sync::{Mutex, Semaphore};
use unicode_normalization::UnicodeNormalization;

use super::answer::Failure;
use super::hasher::Hasher;

const WAITING: usize = 100;
/// A password that is any part of one of these would fall to the few guesses that the limits allow.
const FIRST_GUESSES: [&str; 5] =
    ["password", "freecell", "01234567890", "qwertyuiop", "abcdefghijklmnopqrstuvwxyz"];
/// A year, or a digit and a mark, at the end of a common password is among the next guesses.
const GUESSED_ENDING: usize = 5;

pub struct Passwords {
    /// Only one, so that a flood takes neither the cores nor the memory from the tables.
    hasher: Arc<Mutex<Hasher>>,
    queue: Semaphore,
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

impl Passwords {
    pub fn new() -> Passwords {
        Passwords { hasher: Arc::default(), queue: Semaphore::new(WAITING) }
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
        self.off_thread(move |hasher| hasher.hash(&password)).await
    }

    pub async fn matches(&self, password: &str, hash: Option<&str>) -> Result<bool, Failure> {
        let Some(hash) = hash else {
            // A username that has no account takes as long to refuse.
            self.hash(password).await?;
            return Ok(false);
        };
        let (password, hash) = (normal(password), hash.to_owned());
        self.off_thread(move |hasher| hasher.matches(&password, &hash)).await
    }

    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Hasher) -> anyhow::Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let _place = self.queue.try_acquire().or(Err(Refusal::ServerBusy))?;
        // The work holds the lock, since it goes on when its caller hangs up.
        let mut hasher = self.hasher.clone().lock_owned().await;
        let work = tokio::task::spawn_blocking(move || work(&mut hasher));
        Ok(work.await.map_err(anyhow::Error::from)??)
    }
}
