//! Carries out what a step has left for the page to do.

use freecell_play::{Effect, Event};
use leptos::prelude::*;

use super::AppState;
use crate::platform::worker::Worker;
use crate::platform::{device, focus, ledger};
use crate::text::speech;

impl AppState {
    pub fn carry_out(self, effect: Effect) {
        match effect {
            Effect::AskCoach(request) => self.ask_coach(&request),
            Effect::StopCoach => {
                self.coach.write_value().take().inspect(Worker::stop);
            }
            Effect::SetTimer { ms } => self.timer.set(ms, move || self.send(Event::Timer)),
            Effect::Record { ledgers, lines } => {
                ledgers.into_iter().for_each(|name| ledger::append(name, &lines));
            }
            Effect::PersistStorage => device::persist_storage(),
            Effect::Sound(sound) => device::play(sound),
            Effect::Announce(announcement) => {
                let words = speech::announcement(&self.read(), &announcement);
                self.news.update(|news| speech::announce(news, words));
            }
            Effect::FocusCursor => {
                let scene = self.read().scene();
                scene.cursor.inspect(|&cursor| focus::put_on_spot(&scene.position, cursor));
            }
            // The key's own handler sees to it.
            Effect::ConsumeKey => {}
            Effect::Invitation(_) | Effect::Report(_) | Effect::Practice(_) => {
                self.for_clients.write_value().push(effect);
            }
        }
    }

    fn ask_coach(self, request: &str) {
        let hear = move |reply: Option<String>| {
            self.send(reply.map_or(Event::CoachFailed, Event::CoachReplied));
        };
        self.coach.write_value().get_or_insert_with(|| Worker::start(hear)).ask_coach(request);
    }
}
