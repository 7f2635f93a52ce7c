//! What one step works with.

use freecell_play::{Event, Now, OpenGame, Play, Report, Store, SyncEvent};

use crate::Effect;

pub struct Context<'a> {
    play: &'a mut Play,
    pub now: Now,
    pub effects: Vec<Effect>,
}

impl<'a> Context<'a> {
    pub fn new(play: &'a mut Play, now: Now) -> Context<'a> {
        Context { play, now, effects: Vec::new() }
    }

    pub fn play(&self) -> &Play {
        self.play
    }

    pub fn own(&self) -> &OpenGame {
        self.play.own()
    }

    pub fn store(&self) -> &dyn Store {
        &*self.play.storage().local
    }

    /// Steps the `Play`, and returns its reports.
    pub fn send(&mut self, event: Event) -> Vec<Report> {
        let mut reports = Vec::new();
        for effect in self.play.step(event, self.now) {
            match effect {
                freecell_play::Effect::Report(report) => reports.push(report),
                effect => self.effects.push(Effect::Play(effect)),
            }
        }
        reports
    }

    pub fn sync(&mut self, event: SyncEvent) -> Vec<Report> {
        self.send(Event::Sync(event))
    }
}
