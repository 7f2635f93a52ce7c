//! Opens a board, a solution or a link, pasted or from a file.

use freecell_engine::{Dialect, PasteError, Pasted};
use freecell_records::{Backup, BackupError};
use leptos::prelude::{Get, Memo};

use super::saved_game::preview;
use crate::platform::{self};
use crate::play::{Parting, Play};
use crate::ui::{Dial, Message, Tag, file_button, group, keyed, message, primary_button, tag};
use crate::wording;

const DIALECTS: [Option<Dialect>; 3] = [None, Some(Dialect::Explicit), Some(Dialect::Catalogue)];

pub fn view(play: Play) -> Tag {
    let (text, dialect) = (Message::new(), Dial::new(0));
    // A long text is read once for each change to it, and not for each part of the view.
    let found = Memo::new(move |_| {
        let (text, dialect) = (text.get()?, DIALECTS[dialect.get()]);
        if text.trim().is_empty() {
            return Err(String::new());
        }
        if !matches!(Backup::read(&text), Err(BackupError::NoBackup)) {
            return Err("That is a backup. Restore it under Backup in the menu.".to_owned());
        }
        let state = play.read();
        Pasted::read(&text, state.game(), state.settings.rules(), dialect).map_err(|cause| {
            let is_about_moves = matches!(cause, PasteError::Moves(_)) && !text.contains('=');
            let deal = wording::game_title(state.game());
            let context =
                if is_about_moves { format!("Read as moves for {deal}. ") } else { String::new() };
            format!("{context}{cause}")
        })
    });
    let found = move || found.get();

    let field = tag("textarea")
        .attr("id", "pasted")
        .attr("rows", "5")
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .flag("autofocus", platform::page::has_fine_pointer);
    let label = tag("label").attr("for", "pasted").text("A board, a link, or moves for this deal");
    let dialects = dialect.choice("Read moves as", &["Either", "Explicit", "Catalogue"]);
    let position = move || found().ok().map(|pasted| *pasted.game.position());
    let limit = (Pasted::MAX_BYTES, PasteError::TooLong.to_string());
    let open = primary_button("Open", move || {
        if let Ok(pasted) = found() {
            play.write().request(&pasted.game, Parting::Suspend);
        }
    });
    let has_no_list =
        move || dialect.get() == 0 && !found().is_ok_and(|read| read.dialect.is_some());

    group("form open")
        .child(group("field").child(label).child(text.bind(field)))
        .child(message(move || found().map(|pasted| summary(&pasted))))
        .child(dialects.flag("hidden", has_no_list))
        .child(keyed(position, move || position().map(preview).into_iter().collect()))
        .child(
            group("actions")
                .child(file_button("Choose a file", limit, move |read| text.set(read)))
                .child(open.flag("disabled", move || found().is_err())),
        )
}

fn summary(Pasted { game, dialect, .. }: &Pasted) -> String {
    let moves = wording::count(game.moves().len(), "move");
    let dialect = match dialect {
        Some(Dialect::Explicit) => "explicit: every move is written",
        Some(Dialect::Catalogue) => "catalogue: low cards go home unwritten",
        None => "",
    };
    wording::facts(&[
        &wording::game_title(game),
        &wording::unusual_rules(game),
        if game.moves().is_empty() { "" } else { &moves },
        if game.position().is_won() { "won" } else { "" },
        dialect,
    ])
}
