//! What is to happen when each effect is answered.

/// Pairs an effect with the event that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(u64);

pub struct Pending<T> {
    issued: u64,
    items: Vec<(Ticket, T)>,
}

impl<T> Pending<T> {
    pub fn new() -> Pending<T> {
        Pending { issued: 0, items: Vec::new() }
    }

    /// A ticket whose answer will be ignored.
    pub fn issue(&mut self) -> Ticket {
        self.issued += 1;
        Ticket(self.issued)
    }

    pub fn add(&mut self, item: T) -> Ticket {
        let ticket = self.issue();
        self.items.push((ticket, item));
        ticket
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
