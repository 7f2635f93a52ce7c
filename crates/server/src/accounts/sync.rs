//! The requests that keep a player's games, settings and statistics the same on every device.

use freecell_account::store::Changes;
use freecell_account::{Exchange, Refusal, Reply, ShareFacts, limits};

use super::Accounts;
use super::answer::{Answer, reply, reply_with_cookie};
use super::caller::Member;
use crate::store::Account;

/// Each so many bytes count as one more request.
const BYTES_PER_WEIGHT: usize = 16 * 1024;

pub async fn exchange(accounts: &Accounts, member: Member, exchange: Exchange) -> Answer {
    let saves = [&exchange.game, &exchange.aside, &exchange.given_up].into_iter().flatten();
    let weight: usize = saves.map(|save| save.len() / BYTES_PER_WEIGHT).sum();
    accounts.attempts.request(&member.account.id, weight as u64)?;

    let device = member.caller.device.clone();
    let checked = tokio::task::spawn_blocking(move || Changes::check(exchange, &device)).await;
    let changes = checked.map_err(anyhow::Error::from)??;
    let state = accounts.store.exchange(member.account.id.clone(), changes).await?;
    let Some((session, cookie)) = member.renewal() else { return reply(Reply::Synced(state)) };
    accounts.store.prolong_session(session).await?;
    reply_with_cookie(Reply::Synced(state), &cookie)
}

pub async fn share_facts(accounts: &Accounts, account: Account, share: ShareFacts) -> Answer {
    if share.lines.len() > limits::FACTS_AT_ONCE
        || !share.lines.iter().all(|line| limits::is_fact(line))
    {
        return Err(Refusal::MalformedStatistics.into());
    }
    let bytes: usize = share.lines.iter().map(String::len).sum();
    accounts.attempts.request(&account.id, (bytes / BYTES_PER_WEIGHT) as u64)?;
    let facts = accounts.store.share_facts(account.id, share).await?;
    reply(Reply::Facts(facts.ok_or(Refusal::StatisticsFull)?))
}

pub async fn keep_statistics(accounts: &Accounts, account: Account, keep: bool) -> Answer {
    reply(Reply::Ledger(accounts.store.keep_statistics(account.id, keep).await?))
}

pub async fn erase_statistics(accounts: &Accounts, account: Account) -> Answer {
    reply(Reply::Ledger(accounts.store.erase_statistics(account.id).await?))
}
