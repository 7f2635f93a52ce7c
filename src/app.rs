use std::rc::Rc;
use std::sync::Arc;

use crate::board::board;
use crate::chrome::{header, menu_bar, notices, outcome, status_line, toolbar};
use crate::dialogs::dialogs;
use crate::platform::page::{self, PageEvent};
use crate::platform::time;
use crate::play::Play;
use crate::ui::{Tag, effect, group, tag};

pub fn app() -> Tag {
    let play = Play::start();
    page::listen(move |event| {
        let mut state = play.write();
        match event {
            PageEvent::LinkOpened(fragment) => state.open_link(&fragment),
            PageEvent::StorageChanged => state.catch_up(),
            PageEvent::Shown => state.set_hidden(false),
            PageEvent::Hidden => state.set_hidden(true),
            PageEvent::Escape => state.escape(),
            PageEvent::WorkerSaid(reply) => state.hear_worker(&reply),
            PageEvent::WorkerFailed => state.lose_worker(),
            PageEvent::Alarm => state.hear_alarm(),
        }
    });
    time::every(1000, move || {
        if play.read().coach().is_waiting() {
            play.write().count_silent_second();
        }
    });
    effect(move || page::set_theme(play.read().settings.theme.name()));

    let table = board(
        Arc::new(move || play.read().scene()),
        Some(Rc::new(move |intent| play.write().obey(intent))),
    );
    let title = tag("h1").class("spoken").text("FreeCell");
    group("app")
        // The first write starts the coach, which thus loads once the board is playable.
        .on_mount(move |_| drop(play.write()))
        .child(header(play))
        .child(toolbar(play))
        .child(menu_bar(play))
        .child(notices(play))
        .child(tag("main").child(title).child(table.child(outcome(play))))
        .child(status_line(play))
        .child(dialogs(play))
}
