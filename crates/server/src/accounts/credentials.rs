//! Creating an account, signing in, and resetting a password.

use freecell_account::limits::USERNAME_CHARS;
use freecell_account::{Refusal, Reply, Welcome};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::answer::{Answer, reply_with_cookie};
use super::caller::Caller;
use super::passwords::Passwords;
use super::{Accounts, secrets};
use crate::now;
use crate::store::{Account, NotCreated};

fn tidy(username: &str) -> String {
    username.trim().nfkc().collect()
}

/// Cut short where no account could be named so, which bounds what the limits remember.
fn key_of(username: &str) -> String {
    tidy(username).chars().take(USERNAME_CHARS.end() + 1).collect::<String>().to_lowercase()
}

fn check_new(username: &str) -> Result<(), Refusal> {
    let is_allowed = |letter: char| {
        letter.is_alphanumeric() || is_combining_mark(letter) || "._-@+".contains(letter)
    };
    let (least, most) = (*USERNAME_CHARS.start(), *USERNAME_CHARS.end());
    if !USERNAME_CHARS.contains(&username.chars().count()) {
        Err(Refusal::UsernameLength { least, most })
    } else if !username.chars().all(is_allowed) {
        Err(Refusal::UsernameCharacters)
    } else {
        Ok(())
    }
}

fn welcome(account: &Account, recovery_code: Option<String>) -> Reply {
    let (account, username) = (account.id.clone(), account.username.clone());
    Reply::Welcome(Welcome { account, username, recovery_code })
}

pub async fn create(
    accounts: &Accounts,
    caller: &Caller,
    username: &str,
    password: &str,
    keeps_statistics: bool,
) -> Answer {
    let (username, username_key) = (tidy(username), key_of(username));
    check_new(&username)?;
    Passwords::check_new(password, &username_key)?;
    accounts.attempts.create(caller.address)?;
    let code = secrets::recovery_code()?;
    let account = Account {
        id: secrets::account_id()?,
        username,
        username_key,
        password_hash: accounts.passwords.hash(password).await?,
        recovery_hash: secrets::hash_of_code(&code),
        created_at: now(),
    };
    let reply = welcome(&account, Some(code));
    let (session, cookie) = caller.begin_session()?;
    let most = accounts.options.max_accounts;
    match accounts.store.create_account(account, keeps_statistics, session, most).await? {
        Ok(()) => reply_with_cookie(reply, &cookie),
        Err(NotCreated::Taken) => Err(Refusal::UsernameTaken.into()),
        Err(NotCreated::Full) => Err(Refusal::NoNewAccounts.into()),
    }
}

pub async fn sign_in(
    accounts: &Accounts,
    caller: &Caller,
    username: &str,
    password: &str,
) -> Answer {
    let wrong = Refusal::WrongUsernameOrPassword;
    let key = key_of(username);
    accounts.attempts.guess(caller.address, &key)?;
    let account = accounts.store.account_named(key.clone()).await?;
    let hash = account.as_ref().map(|account| &*account.password_hash);
    let is_right = accounts.passwords.matches(password, hash).await?;
    let account = account.filter(|_| is_right).ok_or(wrong)?;
    accounts.attempts.was_right(caller.address, &key);
    let reply = welcome(&account, None);
    let (session, cookie) = caller.begin_session()?;
    if !accounts.store.sign_in(account, session).await? {
        return Err(wrong.into());
    }
    reply_with_cookie(reply, &cookie)
}

/// No guesses at the password can block this, so it is also the way past a lock-out.
pub async fn recover(
    accounts: &Accounts,
    caller: &Caller,
    username: &str,
    code: &str,
    new_password: &str,
) -> Answer {
    let wrong = Refusal::WrongUsernameOrCode;
    let key = key_of(username);
    Passwords::check_new(new_password, &key)?;
    accounts.attempts.any(caller.address)?;
    let code_hash = secrets::hash_of_code(code);
    let account = accounts.store.account_named(key).await?;
    let account = account.filter(|account| account.recovery_hash == code_hash).ok_or(wrong)?;
    let password_hash = accounts.passwords.hash(new_password).await?;
    let new_code = secrets::recovery_code()?;
    let recovery_hash = secrets::hash_of_code(&new_code);
    let reply = welcome(&account, Some(new_code));
    let (session, cookie) = caller.begin_session()?;
    if !accounts.store.set_secrets(account, password_hash, recovery_hash, session).await? {
        return Err(wrong.into());
    }
    reply_with_cookie(reply, &cookie)
}
