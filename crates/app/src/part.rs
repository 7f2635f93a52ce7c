//! The parts of the app whose code loads later. The app reaches them only through [`Part`], which
//! keeps that code out of the first download.

use std::any::Any;

use freecell_coach::{Coach, Needs};
use freecell_engine::Game;

use crate::{Effect, Event, Now, OpenGame, Play, Storage, Store, Ticket};

/// What a part works with during a step.
pub(crate) struct Context<'a> {
    pub play: &'a mut Play,
    pub now: Now,
    /// Whether it is known if the site has a server.
    pub is_host_known: bool,
    pub effects: &'a mut Vec<Effect>,
    pub last_ticket: &'a mut Ticket,
}

impl Context<'_> {
    pub fn storage(&self) -> &Storage {
        self.play.storage()
    }

    /// The store that all tabs share.
    pub fn store(&self) -> &dyn Store {
        &*self.storage().local
    }

    pub fn own(&self) -> &OpenGame {
        self.play.own()
    }

    pub fn new_ticket(&mut self) -> Ticket {
        *self.last_ticket = self.last_ticket.next();
        *self.last_ticket
    }
}

/// A game that the coach is to work on.
pub(crate) struct Coaching<'a> {
    pub coach: &'a mut Coach,
    pub game: &'a Game,
    pub needs: Needs<'a>,
}

pub(crate) trait Part: Any + Send + Sync {
    /// Gets the events that are meant for this part.
    fn handle(&mut self, event: Event, cx: &mut Context);

    /// Comes once in every step, after the event: brings the part and the play into line.
    fn follow(&mut self, cx: &mut Context);

    /// When it next has something to do.
    fn due_at(&self, now: Now) -> Option<u64>;

    /// The link that brings a reloaded page back to it.
    fn link(&self) -> Option<String> {
        None
    }

    /// Its own work for the coach, which goes before that on the player's game.
    fn coaching(&mut self) -> Option<Coaching<'_>> {
        None
    }
}

pub(crate) type Start = fn(&mut Context) -> Box<dyn Part>;

/// The place of one part, which holds its events until it has loaded.
#[derive(Default)]
pub(crate) struct Slot {
    pub part: Option<Box<dyn Part>>,
    waiting: Vec<Event>,
}

impl Slot {
    pub fn get<T: Part>(&self) -> Option<&T> {
        let part: &dyn Any = self.part.as_deref()?;
        part.downcast_ref()
    }

    pub fn is_awaited(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn plug_in(&mut self, start: Start, cx: &mut Context) {
        let part = self.part.get_or_insert_with(|| start(cx));
        for event in self.waiting.drain(..) {
            part.handle(event, cx);
        }
    }

    pub fn send(&mut self, event: Event, cx: &mut Context) {
        match &mut self.part {
            Some(part) => part.handle(event, cx),
            None => self.waiting.push(event),
        }
    }

    /// For an event that means nothing to a part which starts later.
    pub fn send_if_loaded(&mut self, event: Event, cx: &mut Context) {
        if let Some(part) = &mut self.part {
            part.handle(event, cx);
        }
    }

    pub fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    /// A link that waits stays in the address, since the wait may end in a reload.
    pub fn link(&self) -> Option<String> {
        match (&self.part, self.waiting.last()) {
            (Some(part), _) => part.link(),
            (None, Some(Event::Link(link))) => Some(link.clone()),
            (None, _) => None,
        }
    }
}

/// The parts that a chunk brings. Only code in that chunk may make one.
#[derive(Clone, Copy)]
pub struct Parts(pub(crate) Starts);

#[derive(Clone, Copy)]
pub(crate) enum Starts {
    Dialogs { practice: Start },
    Online { account: Start, tables: Start },
}
