//! The checking of what a device sends.

use freecell_account::{Cause, Checkpoint, Exchange, Fate, Marked, Settings, limits};
use freecell_engine::{Id, Lineage, Save, SaveError};

/// An [`Exchange`] that has been checked. The default one changes nothing, and asks for everything.
#[derive(Default)]
pub struct Changes {
    pub(crate) revision: u64,
    pub(crate) marks: Option<Vec<(u64, u64)>>,
    pub(crate) uploads: Vec<Upload>,
    pub(crate) settings: Settings,
}

pub(crate) struct Upload {
    pub game: Id,
    pub lineage: Lineage,
    pub checkpoint: Checkpoint,
}

impl Changes {
    /// It replays each game through the rules, which may take some time.
    pub fn check(request: Marked<Exchange>, device: &str) -> Result<Changes, Cause> {
        let Exchange { revision, game, aside, given_up, settings } = request.message;
        if settings.len() > limits::SETTINGS
            || !settings.iter().all(|(name, value)| limits::is_setting(name, value))
        {
            return Err(Cause::MalformedSettings);
        }
        let has_game = game.is_some();
        let uploads = [(given_up, Fate::GivenUp), (aside, Fate::Aside), (game, Fate::Played)]
            .into_iter()
            .filter_map(|(save, fate)| Some(check(&save.filter(|_| has_game)?, device, fate)))
            .collect::<Result<_, _>>()?;
        let marks = request.marks.and_then(|marks| marks.checkpoints);
        Ok(Changes { revision, marks, uploads, settings })
    }
}

/// The game is written out again, so that nothing else in the text is kept.
fn check(text: &str, device: &str, fate: Fate) -> Result<Upload, Cause> {
    if text.len() > limits::SAVE_BYTES {
        return Err(Cause::GameTooLarge { kilobytes: limits::SAVE_BYTES / 1024 });
    }
    let save = Save::from_json(text).map_err(|error| match error {
        SaveError::Newer(format) => Cause::NewerGame { format },
        SaveError::Damaged(detail) => Cause::DamagedGame { detail: detail.to_owned() },
        other => Cause::DamagedGame { detail: other.to_string() },
    })?;
    let checkpoint = Checkpoint { save: save.to_json(), device: device.to_owned(), fate };
    Ok(Upload { game: save.id, lineage: save.lineage, checkpoint })
}
