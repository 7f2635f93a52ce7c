//! What a player does to the account itself.

use axum::Json;
use axum::extract::State;
use freecell_account::{Cause, ChangePassword, Delete, RenewCode, SignOut};

use super::extract::{Body, Member, SetCookie};
use super::failure::Failure;
use super::passwords::Passwords;
use super::{Accounts, Shared, secrets};

type Done = Result<(SetCookie, Json<()>), Failure>;

fn wrong_password() -> Failure {
    Failure::forbidden(Cause::WrongPassword)
}

/// An open browser is not enough to take an account over, or to delete it.
async fn confirm(accounts: &Accounts, member: &Member, password: &str) -> Result<(), Failure> {
    let (address, account) = (member.caller.address, &member.account);
    accounts.attempts.guess(address, &account.username_key)?;
    if !accounts.passwords.matches(password, Some(&account.password_hash)).await? {
        return Err(wrong_password());
    }
    accounts.attempts.was_right(address, &account.username_key);
    Ok(())
}

pub async fn change_password(
    State(accounts): Shared,
    member: Member,
    Body(change): Body<ChangePassword>,
) -> Done {
    Passwords::check_new(&change.new_password, &member.account.username_key)?;
    confirm(&accounts, &member, &change.password).await?;
    let hash = accounts.passwords.hash(&change.new_password).await?;
    let recovery_hash = member.account.recovery_hash.clone();
    let (session, cookie) = member.caller.begin_session()?;
    let is_set = accounts.store.set_secrets(member.account, hash, recovery_hash, session).await?;
    is_set.then_some((cookie, Json(()))).ok_or_else(wrong_password)
}

pub async fn renew_code(
    State(accounts): Shared,
    member: Member,
    Body(RenewCode { password }): Body<RenewCode>,
) -> Result<Json<String>, Failure> {
    confirm(&accounts, &member, &password).await?;
    let code = secrets::recovery_code()?;
    let is_set =
        accounts.store.set_recovery_hash(member.account, secrets::hash_of_code(&code)).await?;
    is_set.then_some(Json(code)).ok_or_else(wrong_password)
}

pub async fn sign_out(
    State(accounts): Shared,
    member: Member,
    Body(SignOut { everywhere }): Body<SignOut>,
) -> Done {
    if everywhere {
        accounts.store.end_sessions_of(member.account.id).await?;
    } else {
        accounts.store.end_session(member.token_hash()).await?;
    }
    Ok((member.caller.end_session(), Json(())))
}

pub async fn delete(
    State(accounts): Shared,
    member: Member,
    Body(Delete { password }): Body<Delete>,
) -> Done {
    confirm(&accounts, &member, &password).await?;
    let is_deleted = accounts.store.delete_account(member.account).await?;
    is_deleted.then(|| (member.caller.end_session(), Json(()))).ok_or_else(wrong_password)
}
