//! What a player does to the account itself.

use freecell_account::{Refusal, Reply};

use super::answer::{Answer, Failure, reply, reply_with_cookie};
use super::caller::Member;
use super::passwords::Passwords;
use super::{Accounts, secrets};

/// An open browser is not enough to take an account over, or to delete it.
async fn confirm(accounts: &Accounts, member: &Member, password: &str) -> Result<(), Failure> {
    let (address, account) = (member.caller.address, &member.account);
    accounts.attempts.guess(address, &account.username_key)?;
    if !accounts.passwords.matches(password, Some(&account.password_hash)).await? {
        return Err(Refusal::WrongPassword.into());
    }
    accounts.attempts.was_right(address, &account.username_key);
    Ok(())
}

pub async fn change_password(
    accounts: &Accounts,
    member: Member,
    password: &str,
    new_password: &str,
) -> Answer {
    Passwords::check_new(new_password, &member.account.username_key)?;
    confirm(accounts, &member, password).await?;
    let hash = accounts.passwords.hash(new_password).await?;
    let recovery_hash = member.account.recovery_hash.clone();
    let (session, cookie) = member.caller.begin_session()?;
    if !accounts.store.set_secrets(member.account, hash, recovery_hash, session).await? {
        return Err(Refusal::WrongPassword.into());
    }
    reply_with_cookie(Reply::Done, &cookie)
}

pub async fn renew_code(accounts: &Accounts, member: Member, password: &str) -> Answer {
    confirm(accounts, &member, password).await?;
    let code = secrets::recovery_code()?;
    if !accounts.store.set_recovery_hash(member.account, secrets::hash_of_code(&code)).await? {
        return Err(Refusal::WrongPassword.into());
    }
    reply(Reply::RecoveryCode { code })
}

pub async fn sign_out(accounts: &Accounts, member: Member, everywhere: bool) -> Answer {
    if everywhere {
        accounts.store.end_sessions_of(member.account.id).await?;
    } else {
        accounts.store.end_session(member.token_hash()).await?;
    }
    reply_with_cookie(Reply::Done, &member.caller.end_session())
}

pub async fn delete(accounts: &Accounts, member: Member, password: &str) -> Answer {
    confirm(accounts, &member, password).await?;
    if !accounts.store.delete_account(member.account).await? {
        return Err(Refusal::WrongPassword.into());
    }
    reply_with_cookie(Reply::Done, &member.caller.end_session())
}
