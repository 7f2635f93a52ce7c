//! Wakes only the elements that a new picture changes. A board has some 700 live attributes, and
//! merely asking each one whether it has changed costs a slow phone most of a frame.

use std::ops::Deref;
use std::sync::Mutex;

use freecell_engine::{Card, Pile};
use leptos::prelude::*;

use super::picture::{CardPicture, Picture};

/// The picture, for a reader that depends on one part of it.
#[derive(Clone, Copy)]
pub struct Part {
    picture: Memo<Picture>,
    changes: Trigger,
}

impl Part {
    pub fn read(self) -> impl Deref<Target = Picture> {
        self.changes.track();
        untrack(|| self.picture.read())
    }

    pub fn card(self, card: Card) -> CardPicture {
        self.read().card(card)
    }
}

#[derive(Clone)]
pub struct Parts {
    pub layout: Part,
    /// Where each card lies, and then how each is marked and named.
    cards: Vec<Part>,
    slots: Vec<Part>,
}

fn slot_index(pile: Pile) -> usize {
    match pile {
        Pile::Column(column) => column.into(),
        Pile::Cell(cell) => 8 + usize::from(cell),
        Pile::Home(suit) => 12 + suit as usize,
    }
}

impl Parts {
    pub fn new(picture: Memo<Picture>) -> Parts {
        let part = |_| Part { picture, changes: Trigger::new() };
        let parts = Parts {
            layout: part(0),
            cards: (0..104).map(part).collect(),
            slots: (0..16).map(part).collect(),
        };
        let (watched, shown) = (parts.clone(), Mutex::new(untrack(|| picture.read().clone())));
        // At once, so that the cards change together with all else that depends on the position.
        ImmediateEffect::new_scoped(move || {
            let (mut shown, picture) =
                (shown.lock().expect("the page has one thread"), picture.read());
            watched.wake(&shown, &picture);
            shown.clone_from(&picture);
        });
        parts
    }

    pub fn placing(&self, card: Card) -> Part {
        self.cards[card.index()]
    }

    pub fn marks(&self, card: Card) -> Part {
        self.cards[52 + card.index()]
    }

    pub fn slot(&self, pile: Pile) -> Part {
        self.slots[slot_index(pile)]
    }

    fn wake(&self, old: &Picture, new: &Picture) {
        let wake_if = |has_changed: bool, part: Part| {
            if has_changed {
                part.changes.notify();
            }
        };
        wake_if(old.layout != new.layout, self.layout);
        for card in Card::DECK {
            let (was, is) = (old.card(card), new.card(card));
            wake_if(was.placing != is.placing, self.placing(card));
            wake_if(was.marks != is.marks, self.marks(card));
        }
        for pile in new.position().piles() {
            wake_if(old.slot(pile) != new.slot(pile), self.slot(pile));
        }
    }
}
