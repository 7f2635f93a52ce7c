use std::rc::Rc;
use std::sync::Arc;

use crate::board::board;
use crate::chrome::{announcer, header, menu_bar, notices, outcome, status_line, toolbar};
use crate::dialogs::{OnlineDialog, dialogs};
use crate::platform::page::{self, PageEvent};
use crate::platform::{focus, time};
use crate::play::Play;
use crate::settings::Setting;
use crate::ui::{Tag, effect, group, tag};

/// What differs between the two pages.
pub struct Extras {
    pub in_header: Option<Tag>,
    pub around_board: Vec<Tag>,
    pub dialog: OnlineDialog,
}

pub fn app(play: Play, extras: Extras) -> Tag {
    page::listen(move |event| handle(play, event));
    focus::guard();
    time::every(1000, move || {
        if play.read().coach().is_waiting() {
            play.write().count_silent_second();
        }
    });
    effect(move || {
        for setting in Setting::OF_LOOK {
            page::set_look(setting.key(), play.read().settings.name(setting));
        }
    });

    let table = board(
        Arc::new(move || play.read().scene()),
        Some(Rc::new(move |intent| play.write().obey(intent))),
    );
    let title = tag("h1").class("spoken").text("FreeCell");
    group("app")
        // The first write starts the coach, which thus loads once the board is playable.
        .on_mount(move |_| drop(play.write()))
        .child(header(play).children(extras.in_header))
        .child(toolbar(play))
        .child(menu_bar(play))
        .child(notices(play))
        .child(
            tag("main")
                .child(title)
                .child(table.child(outcome(play)))
                .children(extras.around_board)
                .child(announcer(play)),
        )
        .child(status_line(play))
        .child(dialogs(play, extras.dialog))
}

fn handle(play: Play, event: PageEvent) {
    let mut state = play.write();
    match event {
        PageEvent::LinkOpened(fragment) => state.open_link(&fragment),
        PageEvent::StorageChanged => state.catch_up(),
        PageEvent::Shown => state.set_hidden(false),
        PageEvent::Hidden => state.set_hidden(true),
        PageEvent::Key(keystroke) => {
            let focused = state.press_key(&keystroke);
            // Moving the focus fires events, whose handlers read the state.
            drop(state);
            focused.map(|id| focus::put_on(&format!("#{id}")));
        }
        PageEvent::LedgerRead(lines) => state.hear_ledger(lines),
        PageEvent::WorkerSaid(reply) => state.hear_worker(&reply),
        PageEvent::WorkerFailed => state.lose_worker(),
        PageEvent::Alarm => state.hear_alarm(),
    }
}
