//! What is to happen when each effect is answered.

use crate::Ticket;

pub struct Pending<T> {
    items: Vec<(Ticket, T)>,
}

impl<T> Pending<T> {
    pub fn new() -> Pending<T> {
        Pending { items: Vec::new() }
    }

    pub fn add(&mut self, ticket: Ticket, item: T) {
        self.items.push((ticket, item));
    }

    pub fn take(&mut self, ticket: Ticket) -> Option<T> {
        let index = self.items.iter().position(|item| item.0 == ticket)?;
        Some(self.items.remove(index).1)
    }

    pub fn take_all(&mut self, is_taken: impl Fn(&T) -> bool) -> Vec<T> {
        self.items.extract_if(.., |item| is_taken(&item.1)).map(|item| item.1).collect()
    }

    pub fn any(&self, is_sought: impl Fn(&T) -> bool) -> bool {
        self.items.iter().any(|item| is_sought(&item.1))
    }
}
