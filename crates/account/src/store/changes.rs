//! The checking of what a device sends.

use freecell_engine::{Id, Lineage, Save, SaveError};

use crate::{Checkpoint, CheckpointKind, Device, Exchange, Refusal, Settings, limits};

/// An [`Exchange`] that has been checked. The default one changes nothing, and asks for everything.
#[derive(Default)]
pub struct Changes {
    pub(super) revision: u64,
    pub(super) digests: Option<Vec<(u64, u64)>>,
    pub(super) uploads: Vec<Upload>,
    pub(super) settings: Settings,
}

pub(super) struct Upload {
    pub game: Id,
    pub lineage: Lineage,
    pub checkpoint: Checkpoint,
}

impl Changes {
    /// It replays each game through the rules, which may take some time.
    pub fn check(request: Exchange, device: &Device) -> Result<Changes, Refusal> {
        let Exchange { revision, digests, game, aside, given_up, settings } = request;
        if settings.len() > limits::SETTINGS
            || !settings.iter().all(|(name, value)| limits::is_setting(name, value))
        {
            return Err(Refusal::MalformedSettings);
        }
        let mut uploads = Vec::new();
        if game.is_some() {
            for (save, kind) in [
                (given_up, CheckpointKind::GivenUp),
                (aside, CheckpointKind::Aside),
                (game, CheckpointKind::Played),
            ] {
                if let Some(save) = save {
                    uploads.push(check(&save, device, kind)?);
                }
            }
        }
        Ok(Changes { revision, digests, uploads, settings })
    }
}

/// The game is written out again, so that nothing else in the text is kept.
fn check(text: &str, device: &Device, kind: CheckpointKind) -> Result<Upload, Refusal> {
    if text.len() > limits::SAVE_BYTES {
        return Err(Refusal::GameTooLarge { kilobytes: limits::SAVE_BYTES / 1024 });
    }
    let save = Save::from_json(text).map_err(|error| match error {
        SaveError::Newer(format) => Refusal::NewerGame { format },
        _ => Refusal::DamagedGame,
    })?;
    let checkpoint = Checkpoint { save: save.to_json(), device: device.clone(), kind };
    Ok(Upload { game: save.id, lineage: save.lineage, checkpoint })
}
