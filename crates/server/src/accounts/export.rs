//! All that is kept but the hashes of secrets, as a backup that any copy of the game can restore.

use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use freecell_account::store::Changes;
use freecell_account::{AccountState, CheckpointKind};
use freecell_engine::Save;
use freecell_records::{Backup, BackupWriter};
use futures_util::{StreamExt, TryStreamExt, stream};

use super::Accounts;
use super::answer::Answer;
use crate::store::{Account, Store};

/// As so many other requests.
const WEIGHT: u64 = 100;

/// Streams a `Reply::Export`, in which the statistics are read only as fast as they are taken.
/// A failure among them cuts the reply short, so a part is never taken for the whole.
pub async fn export(accounts: &Accounts, account: Account) -> Answer {
    accounts.attempts.request(&account.id, WEIGHT)?;
    let (store, id) = (accounts.store.clone(), account.id.clone());
    let state = store.exchange(id.clone(), Changes::default()).await?;
    let epoch = state.ledger.epoch;
    let written = tokio::task::spawn_blocking(|| write_settings_and_games(account, state)).await;
    let (writer, start) = written.map_err(anyhow::Error::from)??;

    let statistics = Statistics { store, account: id, epoch, seen: 0, writer: Some(writer) };
    let parts = stream::iter([Ok(start)])
        .chain(stream::try_unfold(statistics, Statistics::next_part))
        .and_then(async |text| escape(&text))
        .inspect_err(|error| tracing::error!(%error, "an export was cut short"));
    let part = |text: &str| stream::iter([Ok(text.to_owned())]);
    let body =
        Body::from_stream(part(r#"{"type":"export","backup":""#).chain(parts).chain(part(r#""}"#)));
    Ok(([(CONTENT_TYPE, "application/json")], body).into_response())
}

/// A game at a time, since a replayed one takes far more memory than its text.
fn write_settings_and_games(
    account: Account,
    state: AccountState,
) -> anyhow::Result<(BackupWriter, String)> {
    let mut settings = vec![
        ("account-username".to_owned(), account.username),
        ("account-created-at".to_owned(), account.created_at.to_string()),
        ("account-keeps-statistics".to_owned(), state.ledger.is_kept.to_string()),
    ];
    settings.extend(state.settings);
    let (mut writer, mut text) = BackupWriter::start();
    text += &writer.write(&Backup { settings, ..Backup::default() });
    for checkpoint in state.checkpoints {
        let (save, mut part) = (Save::from_json(&checkpoint.save)?, Backup::default());
        part.settings
            .push((format!("account-device-of-{}", save.id), checkpoint.device.to_string()));
        if checkpoint.kind == CheckpointKind::GivenUp {
            part.settings.push((format!("account-gave-up-{}", save.id), save.game.to_link()));
        } else {
            part.saves.push(save);
        }
        text += &writer.write(&part);
    }
    Ok((writer, text))
}

struct Statistics {
    store: Store,
    account: String,
    epoch: u64,
    seen: u64,
    /// `None` after the file's last line.
    writer: Option<BackupWriter>,
}

impl Statistics {
    async fn next_part(mut self) -> anyhow::Result<Option<(String, Statistics)>> {
        let Some(mut writer) = self.writer.take() else { return Ok(None) };
        let lines = self.store.facts_after(self.account.clone(), self.epoch, self.seen).await?;
        if lines.is_empty() {
            return Ok(Some((writer.finish(), self)));
        }
        let text = writer.write(&Backup { facts: lines.join("\n"), ..Backup::default() });
        let seen = self.seen + lines.len() as u64;
        Ok(Some((text, Statistics { seen, writer: Some(writer), ..self })))
    }
}

/// The text as it stands inside a JSON string.
fn escape(text: &str) -> anyhow::Result<String> {
    let quoted = serde_json::to_string(text)?;
    Ok(quoted[1..quoted.len() - 1].to_owned())
}

#[cfg(test)]
mod tests {
    use freecell_account::ShareFacts;

    use super::*;
    use crate::store::NewSession;

    #[tokio::test]
    async fn statistics_that_are_erased_meanwhile_cut_the_export_short() {
        let folder = tempfile::TempDir::new().unwrap();
        let (store, ann) = (Store::open(folder.path()).unwrap(), || "ann".to_owned());
        let account = Account {
            id: ann(),
            username: ann(),
            username_key: ann(),
            password_hash: ann(),
            recovery_hash: ann(),
            created_at: 0,
        };
        let session = NewSession { token_hash: ann(), expires_at: 0 };
        assert!(store.create_account(account, true, session, 1).await.unwrap().is_ok());
        let share = r#"{ "epoch": 1, "seen": 0, "lines": ["a"] }"#;
        store.share_facts(ann(), serde_json::from_str::<ShareFacts>(share).unwrap()).await.unwrap();

        let writer = Some(BackupWriter::start().0);
        let all = Statistics { store: store.clone(), account: ann(), epoch: 1, seen: 0, writer };
        let (text, rest) = all.next_part().await.unwrap().unwrap();
        assert_eq!(text, "fact a\n");
        store.erase_statistics(ann()).await.unwrap();
        assert!(rest.next_part().await.is_err_and(|error| error.to_string().contains("erased")));
    }
}
