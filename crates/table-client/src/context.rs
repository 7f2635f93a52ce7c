//! What every part of one step works with.

use freecell_play::{Command, Event, Now, Play, Storage};

use crate::{Effect, RequestId};

pub struct Context<'a> {
    play: &'a mut Play,
    pub now: Now,
    pub effects: Vec<Effect>,
    pub last_id: RequestId,
    has_stepped_play: bool,
}

impl<'a> Context<'a> {
    pub fn new(play: &'a mut Play, now: Now, last_id: RequestId) -> Context<'a> {
        Context { play, now, effects: Vec::new(), last_id, has_stepped_play: false }
    }

    pub fn play(&self) -> &Play {
        self.play
    }

    pub fn storage(&self) -> &Storage {
        self.play.storage()
    }

    pub fn step_play(&mut self, event: Event) {
        self.has_stepped_play = true;
        self.effects.extend(self.play.step(event, self.now).into_iter().map(Effect::Play));
    }

    pub fn command_play(&mut self, command: Command) {
        self.step_play(Event::Command(command));
    }

    pub fn next_id(&mut self) -> RequestId {
        self.last_id.0 = self.last_id.0.wrapping_add(1);
        self.last_id
    }

    pub fn into_effects(mut self) -> Vec<Effect> {
        if self.has_stepped_play {
            self.effects.push(Effect::PlayStepped);
        }
        self.effects
    }
}

/// Reads what [`to_json`] has put in the tab's storage.
pub fn read_json<T: serde::de::DeserializeOwned>(storage: &Storage, key: &str) -> Option<T> {
    serde_json::from_str(&storage.session.get(key)?).ok()
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a table's types all serialise")
}
