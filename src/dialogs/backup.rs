use freecell_records::{Backup, BackupError, Ledger};

use crate::platform::{device, ledger, time};
use crate::play::Play;
use crate::ui::{Message, Tag, file_button, group, paragraph, primary_button};
use crate::wording::count;

const ABOUT: &str = "A backup is one file with all the games, statistics and settings in this browser, \
    to keep or to take to another.";
const RESTORING: &str = "Restoring adds to what is here: nothing is removed, no game counts twice, and settings that you \
    have chosen here stay. If you have no game under way, the backup’s latest opens.";

pub fn view(play: Play) -> Tag {
    let message = Message::new();
    let limit = (Backup::MAX_BYTES, BackupError::TooLarge.to_string());
    let restore = file_button("Restore a backup", limit, move |text| {
        message.clear();
        match text.and_then(|text| Backup::read(&text).map_err(|cause| cause.to_string())) {
            Ok(backup) => restore(play, backup, message),
            Err(cause) => message.set(Err(cause + " Nothing has changed.")),
        }
    });
    group("form")
        .child(paragraph("advice", ABOUT))
        .child(paragraph("hint", RESTORING))
        .child(message.view())
        .child(
            group("actions")
                .child(restore)
                .child(primary_button("Save a backup", move || save(play, message))),
        )
}

fn save(play: Play, message: Message) {
    ledger::read().then(move |facts| {
        let (year, month, day) = time::calendar_date(time::today());
        let name = format!("freecell-backup-{year}-{:02}-{day:02}.txt", month + 1);
        let news = match &facts {
            Ok(_) => Ok(format!("Saved as {name}.")),
            Err(cause) => {
                Err(format!("Saved without statistics, which could not be read. {cause}"))
            }
        };
        device::download(&name, &play.read().backup(facts.unwrap_or_default()).write());
        message.set(news);
    });
}

/// The statistics go first, since they alone can be refused, and then whole.
fn restore(play: Play, backup: Backup, message: Message) {
    ledger::merge(&backup.facts).then(move |merged| {
        if let Err(cause) = merged {
            return message.set(Err(format!(
                "This browser would not store it. {cause} Nothing has changed."
            )));
        }
        let added = count(play.write().restore(&backup), "unfinished game");
        let merged = match Ledger::read(&backup.facts).records.len() {
            0 => String::new(),
            games => format!(", and the statistics of {} merged", count(games, "game")),
        };
        message.set(match play.read().tab().trouble() {
            None => Ok(format!("Restored: {added} added{merged}.")),
            Some(_) => {
                Err("Storage is full, so some games last only for this visit. Keep the file."
                    .into())
            }
        });
    });
}
