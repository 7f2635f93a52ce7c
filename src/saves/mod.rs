//! Keeping games in storage that several tabs share. No browser API is used here.

mod shelf;
mod tab;
#[cfg(test)]
pub mod tests;

pub use shelf::{Unreadable, replaces};
pub use tab::{OWN_GAME, Tab, is_under_way};

/// Text under keys, as in localStorage.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StoreError>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoreError {
    Blocked,
    Full,
}
