use freecell_engine::Save;

use super::saved_game::facts;
use crate::platform::device;
use crate::play::Play;
use crate::saves::Unreadable;
use crate::settings::Setting;
use crate::ui::{Dial, Tag, button, group, icon_button, keyed, paragraph, pressable, tag};

const NONE_YET: &str = "When you leave a game unfinished, it waits for you here.";

pub fn view(play: Play) -> Tag {
    let contents = move || play.read().tab().recent();
    tag("ul").class("recent").child(keyed(contents, move || {
        let contents = contents();
        let mut rows: Vec<Tag> =
            contents.unreadable.into_iter().map(|save| unreadable_row(play, save)).collect();
        rows.extend(contents.saves.into_iter().map(|save| game_row(play, save)));
        if rows.is_empty() {
            rows.push(tag("li").class("empty").text(NONE_YET));
        }
        rows
    }))
}

fn game_row(play: Play, save: Save) -> Tag {
    let resumed = save.clone();
    let resume = button("Resume", move || play.write().resume(&resumed));
    let about = facts(&save, !play.read().settings.is_on(Setting::HideClock));
    row(about, resume, Box::new(move || play.write().discard(&save)))
}

fn unreadable_row(play: Play, save: Unreadable) -> Tag {
    let about = group("facts")
        .child(paragraph("title", "A save that cannot be opened"))
        .child(paragraph("hint", &save.error.to_string()));
    let download = button("Download", move || device::download("freecell-save.txt", &save.text));
    row(about, download, Box::new(move || play.write().discard_unreadable(&save.key)))
}

/// Removing cannot be undone, so it takes a second press.
fn row(about: Tag, action: Tag, remove: Box<dyn Fn()>) -> Tag {
    let asking = Dial::new(0);
    let is_asking = move || asking.get() == 1;
    let ask = icon_button("icon-remove", "Remove", move || asking.set(1 - asking.get()));
    tag("li").child(about).child(
        group("actions")
            .child(action.flag("hidden", is_asking))
            .child(ask.live_attr("aria-expanded", move || is_asking().to_string()))
            .child(
                pressable("button danger", remove)
                    .text("Remove for good")
                    .flag("hidden", move || !is_asking()),
            ),
    )
}
