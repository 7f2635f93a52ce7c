use freecell_table::{Chat, Request, limits};
use leptos::prelude::Write;
use web_sys::Event;

use super::Tables;
use crate::settings::Setting;
use crate::ui::{self, Message, Tag, effect, group, keyed, tag};

pub fn view(tables: Tables) -> Tag {
    let heard = move || -> Vec<Chat> {
        let club = tables.read();
        let all = club.mirror.iter().flat_map(|mirror| &mirror.chat);
        all.filter(|chat| !club.muted.contains(&chat.member)).cloned().collect()
    };
    let line = |chat: Chat| {
        tag("p")
            .child(tag("bdi").class("who").text(&chat.name))
            .text(" ")
            .child(tag("bdi").text(&chat.text))
    };
    // The table's own live region speaks new messages, and can be silenced.
    let log = group("log")
        .attr("role", "log")
        .attr("aria-label", "Chat")
        .attr("aria-live", "off")
        .attr("tabindex", "0")
        .child(tag("div").child(keyed(heard, move || heard().into_iter().map(line).collect())));

    let draft = Message::new();
    effect(move || {
        let returned = tables.read().returned_chat.clone();
        if let Some(text) = returned {
            tables.club.write_untracked().returned_chat = None;
            draft.set(Ok(text));
        }
    });
    let field = tag("input")
        .attr("aria-label", "Message")
        .attr("placeholder", "Message")
        .attr("autocomplete", "off")
        .attr("enterkeyhint", "send")
        .attr("maxlength", &limits::CHAT_CHARS.to_string());
    let send = move |event: Event| {
        event.prevent_default();
        let text = draft.get().unwrap_or_default();
        if !text.trim().is_empty() {
            tables.asker(Request::Chat { text })();
        }
        if !tables.read().is_connecting() {
            draft.clear();
        }
    };
    let form = tag("form").class("row").on("submit", send).child(draft.bind(field));
    group("chat").child(log).child(form.child(tag("button").class("button").text("Send")))
}

pub fn switch(tables: Tables) -> Tag {
    ui::switch(
        "Speak chat",
        "With a screen reader",
        move || tables.play.read().settings.is_on(Setting::SpeakChat),
        move |is_on| tables.play.write().settings.set(Setting::SpeakChat, is_on.into()),
    )
}
