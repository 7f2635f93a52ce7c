//! Creating an account, signing in, and resetting a password.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use freecell_account::limits::USERNAME_CHARS;
use freecell_account::{Cause, Create, Recover, SignIn, Welcome};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::extract::{Body, Caller, SetCookie};
use super::failure::Failure;
use super::passwords::Passwords;
use super::{Shared, secrets};
use crate::now;
use crate::store::{Account, NotCreated};

type Entry = Result<(SetCookie, Json<Welcome>), Failure>;

fn tidy(username: &str) -> String {
    username.trim().nfkc().collect()
}

/// Cut short where no account could be named so, which bounds what the limits remember.
fn key_of(username: &str) -> String {
    tidy(username).chars().take(USERNAME_CHARS.end() + 1).collect::<String>().to_lowercase()
}

fn check_new(username: &str) -> Result<(), Failure> {
    let is_allowed = |letter: char| {
        letter.is_alphanumeric() || is_combining_mark(letter) || "._-@+".contains(letter)
    };
    let (least, most) = (*USERNAME_CHARS.start(), *USERNAME_CHARS.end());
    if !USERNAME_CHARS.contains(&username.chars().count()) {
        Err(Failure::invalid(Cause::UsernameLength { least, most }))
    } else if !username.chars().all(is_allowed) {
        Err(Failure::invalid(Cause::UsernameCharacters))
    } else {
        Ok(())
    }
}

fn welcome(account: &Account, recovery_code: Option<String>) -> Json<Welcome> {
    Json(Welcome { account: account.id.clone(), username: account.username.clone(), recovery_code })
}

pub async fn create(State(accounts): Shared, caller: Caller, Body(new): Body<Create>) -> Entry {
    let (username, username_key) = (tidy(&new.username), key_of(&new.username));
    check_new(&username)?;
    Passwords::check_new(&new.password, &username_key)?;
    accounts.attempts.create(caller.address)?;
    let code = secrets::recovery_code()?;
    let account = Account {
        id: secrets::account_id()?,
        username,
        username_key,
        password_hash: accounts.passwords.hash(&new.password).await?,
        recovery_hash: secrets::hash_of_code(&code),
        created_at: now(),
    };
    let (reply, (session, cookie)) = (welcome(&account, Some(code)), caller.begin_session()?);
    let most = accounts.options.max_accounts;
    match accounts.store.create_account(account, new.keeps_statistics, session, most).await? {
        Ok(()) => Ok((cookie, reply)),
        Err(NotCreated::Taken) => Err(Failure::Refused(StatusCode::CONFLICT, Cause::UsernameTaken)),
        Err(NotCreated::Full) => Err(Failure::forbidden(Cause::NoNewAccounts)),
    }
}

pub async fn sign_in(State(accounts): Shared, caller: Caller, Body(given): Body<SignIn>) -> Entry {
    let wrong = || Failure::forbidden(Cause::WrongUsernameOrPassword);
    let key = key_of(&given.username);
    accounts.attempts.guess(caller.address, &key)?;
    let account = accounts.store.account_named(key.clone()).await?;
    let hash = account.as_ref().map(|account| &*account.password_hash);
    let is_right = accounts.passwords.matches(&given.password, hash).await?;
    let account = account.filter(|_| is_right).ok_or_else(wrong)?;
    accounts.attempts.was_right(caller.address, &key);
    let (reply, (session, cookie)) = (welcome(&account, None), caller.begin_session()?);
    accounts.store.sign_in(account, session).await?.then_some((cookie, reply)).ok_or_else(wrong)
}

/// No guesses at the password can block this, so it is also the way past a lock-out.
pub async fn recover(State(accounts): Shared, caller: Caller, Body(given): Body<Recover>) -> Entry {
    let wrong = || Failure::forbidden(Cause::WrongUsernameOrCode);
    let key = key_of(&given.username);
    Passwords::check_new(&given.password, &key)?;
    accounts.attempts.any(caller.address)?;
    let code_hash = secrets::hash_of_code(&given.code);
    let account = (accounts.store.account_named(key).await?)
        .filter(|account| account.recovery_hash == code_hash)
        .ok_or_else(wrong)?;
    let (code, password_hash) =
        (secrets::recovery_code()?, accounts.passwords.hash(&given.password).await?);
    let recovery_hash = secrets::hash_of_code(&code);
    let (reply, (session, cookie)) = (welcome(&account, Some(code)), caller.begin_session()?);
    let is_set = accounts.store.set_secrets(account, password_hash, recovery_hash, session).await?;
    is_set.then_some((cookie, reply)).ok_or_else(wrong)
}
