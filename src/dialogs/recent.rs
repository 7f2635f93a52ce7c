use freecell_engine::Save;
use leptos::prelude::*;

use super::saved_game::facts;
use crate::platform::page;
use crate::play::Play;
use crate::saves::{Tab, Unreadable};
use crate::widgets::{button, group, live, text};

const NONE_YET: &str = "When you leave a game unfinished, it waits for you here.";

pub fn view(play: Play) -> AnyView {
    let contents = Memo::new(move |_| play.with_tab(Tab::recent));
    live(move || {
        let contents = contents.get();
        let mut rows: Vec<AnyView> =
            contents.unreadable.into_iter().map(|save| unreadable_row(play, save)).collect();
        rows.extend(contents.saves.into_iter().map(|save| game_row(play, save)));
        if rows.is_empty() {
            return text("empty", NONE_YET);
        }
        view! { <ul class="recent">{rows}</ul> }.into_any()
    })
}

fn game_row(play: Play, save: Save) -> AnyView {
    let about = facts(&save);
    let resumed = save.clone();
    let resume = button("Resume", move || play.resume(resumed.clone())).view();
    row(about, resume, Box::new(move || play.discard(&save)))
}

fn unreadable_row(play: Play, save: Unreadable) -> AnyView {
    let about = group(
        "facts",
        [text("title", "A save that cannot be opened"), text("hint", save.error.to_string())],
    );
    let download = view! {
        <a class="button" download="freecell-save.txt" href=page::download_address(&save.text)>
            "Download"
        </a>
    };
    row(about, download.into_any(), Box::new(move || play.discard_unreadable(&save.key)))
}

/// Removing cannot be undone, so it takes a second press.
fn row(about: AnyView, action: AnyView, remove: Box<dyn Fn()>) -> AnyView {
    let is_asking = RwSignal::new(false);
    let ask = button("Remove", move || is_asking.set(true)).icon_only("icon-remove");
    let confirm = button("Remove for good", remove).class("button danger");
    let keep = button("Keep", move || is_asking.set(false));
    view! {
        <li>
            {about}
            <div class="actions" hidden=move || is_asking.get()>{action} {ask.view()}</div>
            <div class="actions" hidden=move || !is_asking.get()>{confirm.view()} {keep.view()}</div>
        </li>
    }
    .into_any()
}
