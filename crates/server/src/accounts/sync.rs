//! The routes that keep a player's games, settings and statistics the same on every device.

use axum::Json;
use axum::extract::State;
use freecell_account::{
    Cause, EraseStatistics, Exchange, Facts, KeepStatistics, LedgerState, Marked, News, ShareFacts,
    limits,
};
use freecell_account_store::Changes;

use super::Shared;
use super::extract::{Body, Member, SetCookie};
use super::failure::Failure;

/// Each so many bytes count as one more request.
const BYTES_PER_WEIGHT: usize = 16 * 1024;

/// Only a request with marks gets them back.
fn as_asked<T>(reply: Marked<T>, has_marks: bool) -> Json<Marked<T>> {
    Json(Marked { marks: reply.marks.filter(|_| has_marks), ..reply })
}

pub async fn exchange(
    State(accounts): Shared,
    member: Member,
    Body(request): Body<Marked<Exchange>>,
) -> Result<(Option<SetCookie>, Json<Marked<News>>), Failure> {
    let Exchange { game, aside, given_up, .. } = &request.message;
    let saves = [game, aside, given_up].into_iter().flatten();
    let weight: usize = saves.map(|save| save.len() / BYTES_PER_WEIGHT).sum();
    accounts.attempts.request(&member.account.id, weight as u64)?;

    let (has_marks, device) = (request.marks.is_some(), member.caller.device.clone());
    let checked = tokio::task::spawn_blocking(move || Changes::check(request, &device)).await;
    let changes = checked.map_err(anyhow::Error::from)?.map_err(|cause| match cause {
        Cause::GameTooLarge { .. } => Failure::too_large(cause),
        cause => Failure::invalid(cause),
    })?;
    let (renewed, cookie) = member.renewal().unzip();
    if let Some(session) = renewed {
        accounts.store.prolong_session(session).await?;
    }
    let mut news = accounts.store.exchange(member.account.id, changes).await?;
    news.message.username = member.account.username;
    Ok((cookie, as_asked(news, has_marks)))
}

pub async fn share_facts(
    State(accounts): Shared,
    Member { account, .. }: Member,
    Body(Marked { message: share, marks }): Body<Marked<ShareFacts>>,
) -> Result<Json<Marked<Facts>>, Failure> {
    if share.lines.len() > limits::FACTS_AT_ONCE
        || !share.lines.iter().all(|line| limits::is_fact(line))
    {
        return Err(Failure::invalid(Cause::MalformedStatistics));
    }
    let bytes: usize = share.lines.iter().map(String::len).sum();
    accounts.attempts.request(&account.id, (bytes / BYTES_PER_WEIGHT) as u64)?;
    let facts = accounts.store.share_facts(account.id, share).await?;
    Ok(as_asked(facts.ok_or_else(|| Failure::too_large(Cause::StatisticsFull))?, marks.is_some()))
}

pub async fn keep_statistics(
    State(accounts): Shared,
    member: Member,
    Body(Marked { message, marks }): Body<Marked<KeepStatistics>>,
) -> Result<Json<Marked<LedgerState>>, Failure> {
    let ledger = accounts.store.keep_statistics(member.account.id, message.keep).await?;
    Ok(as_asked(ledger, marks.is_some()))
}

pub async fn erase_statistics(
    State(accounts): Shared,
    member: Member,
    _: Body<EraseStatistics>,
) -> Result<Json<LedgerState>, Failure> {
    Ok(Json(accounts.store.erase_statistics(member.account.id).await?))
}
