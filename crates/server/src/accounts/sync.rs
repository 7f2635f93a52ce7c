//! The routes that keep a player's games, settings and statistics the same on every device.

use axum::Json;
use axum::extract::State;
use freecell_account::{
    Cause, Checkpoint, EraseStatistics, Exchange, Facts, Fate, KeepStatistics, LedgerState, News,
    Settings, ShareFacts, limits,
};
use freecell_engine::{Save, SaveError};

use super::Shared;
use super::extract::{Body, Member, SetCookie};
use super::failure::Failure;
use crate::store::Upload;

/// Each so many bytes count as one more request.
const BYTES_PER_WEIGHT: usize = 16 * 1024;

pub async fn exchange(
    State(accounts): Shared,
    member: Member,
    Body(Exchange { revision, game, aside, given_up, settings }): Body<Exchange>,
) -> Result<(Option<SetCookie>, Json<News>), Failure> {
    if settings.len() > limits::SETTINGS
        || !settings.iter().all(|(name, value)| limits::is_setting(name, value))
    {
        return Err(Failure::invalid(Cause::MalformedSettings));
    }
    let mut uploads = Vec::new();
    let has_game = game.is_some();
    for (save, fate) in [(given_up, Fate::GivenUp), (aside, Fate::Aside), (game, Fate::Played)] {
        let Some(save) = save.filter(|_| has_game) else { continue };
        accounts.attempts.request(&member.account.id, (save.len() / BYTES_PER_WEIGHT) as u64)?;
        let checkpoint = Checkpoint { save, device: member.caller.device.clone(), fate };
        let checked = tokio::task::spawn_blocking(|| check(checkpoint)).await;
        uploads.push(checked.map_err(anyhow::Error::from)??);
    }
    let (renewed, cookie) = member.renewal().unzip();
    if let Some(session) = renewed {
        accounts.store.prolong_session(session).await?;
    }
    let (store, account) = (&accounts.store, member.account.id);
    let mut news = store.exchange(account.clone(), revision, uploads.clone(), settings).await?;
    // A page that is closing cannot wait to learn the revision of its own last checkpoint.
    if let ([missed], [upload]) = (&news.checkpoints[..], &uploads[..]) {
        let (newer, older) = (upload.checkpoint.save.clone(), missed.save.clone());
        let goes_on = tokio::task::spawn_blocking(move || descends(&newer, &older)).await;
        if goes_on.map_err(anyhow::Error::from)? {
            news = store.exchange(account, news.revision, uploads, Settings::new()).await?;
        }
    }
    Ok((cookie, Json(News { username: member.account.username, ..news })))
}

fn descends(newer: &str, older: &str) -> bool {
    let (Ok(newer), Ok(older)) = (Save::from_json(newer), Save::from_json(older)) else {
        return false;
    };
    newer.id == older.id && newer.lineage != older.lineage && newer.lineage.includes(&older.lineage)
}

/// Replays the game, and writes it out again so that nothing else in the text is kept.
fn check(checkpoint: Checkpoint) -> Result<Upload, Failure> {
    if checkpoint.save.len() > limits::SAVE_BYTES {
        return Err(Failure::too_large(Cause::GameTooLarge {
            kilobytes: limits::SAVE_BYTES / 1024,
        }));
    }
    let save = Save::from_json(&checkpoint.save).map_err(unreadable_game)?;
    let checkpoint = Checkpoint { save: save.to_json(), ..checkpoint };
    Ok(Upload { game: save.id.to_string(), checkpoint })
}

fn unreadable_game(error: SaveError) -> Failure {
    Failure::invalid(match error {
        SaveError::Newer(format) => Cause::NewerGame { format },
        SaveError::Damaged(detail) => Cause::DamagedGame { detail: detail.to_owned() },
        other => Cause::DamagedGame { detail: other.to_string() },
    })
}

pub async fn share_facts(
    State(accounts): Shared,
    Member { account, .. }: Member,
    Body(share): Body<ShareFacts>,
) -> Result<Json<Facts>, Failure> {
    if share.lines.len() > limits::FACTS_AT_ONCE
        || !share.lines.iter().all(|line| limits::is_fact(line))
    {
        return Err(Failure::invalid(Cause::MalformedStatistics));
    }
    let bytes: usize = share.lines.iter().map(String::len).sum();
    accounts.attempts.request(&account.id, (bytes / BYTES_PER_WEIGHT) as u64)?;
    let facts = accounts.store.share_facts(account.id, share).await?;
    facts.map(Json).ok_or_else(|| Failure::too_large(Cause::StatisticsFull))
}

pub async fn keep_statistics(
    State(accounts): Shared,
    member: Member,
    Body(KeepStatistics { keep }): Body<KeepStatistics>,
) -> Result<Json<LedgerState>, Failure> {
    Ok(Json(accounts.store.keep_statistics(member.account.id, keep).await?))
}

pub async fn erase_statistics(
    State(accounts): Shared,
    member: Member,
    _: Body<EraseStatistics>,
) -> Result<Json<LedgerState>, Failure> {
    Ok(Json(accounts.store.erase_statistics(member.account.id).await?))
}
