//! What the game says to screen readers, and its sounds.

use freecell_coach::Light;
use freecell_engine::{Position, Standing};

use super::{Lamp, State};
use crate::platform::device;
use crate::settings::Setting;
use crate::{speech, wording};

const PLACE: &[u16] = &[262];
const HOME: &[u16] = &[523, 784];
const WIN: &[u16] = &[523, 659, 784, 1047, 784, 1047, 1319];
pub const REFUSAL: &[u16] = &[196, 165];

#[derive(Default)]
pub struct Voice {
    pub news: String,
    /// The light's last answer, which stays while it thinks, so that only a change is spoken.
    pub verdict: &'static str,
}

impl State {
    pub fn voice(&self) -> &Voice {
        &self.voice
    }

    pub(super) fn say(&mut self, words: String) {
        speech::announce(&mut self.voice.news, words);
    }

    pub(super) fn tell_verdict(&mut self) {
        self.voice.verdict = match self.lamp() {
            _ if self.standing == Standing::Won => "",
            Lamp::Lit(Light::Thinking) => return,
            Lamp::Lit(light) => wording::verdict(light, self.game().deal().is_some()),
            Lamp::Unavailable => "The coach is unavailable",
            Lamp::Off | Lamp::Unasked => "",
        };
    }

    pub(super) fn sound(&self, notes: &[u16]) {
        if self.settings.is_on(Setting::Sound) {
            device::play(notes);
        }
    }

    pub(super) fn sound_move(&self, before: &Position) {
        self.sound(match self.standing {
            Standing::Won => WIN,
            _ if self.game().position().cards_home() > before.cards_home() => HOME,
            _ => PLACE,
        });
    }
}
