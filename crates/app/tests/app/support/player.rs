//! What a player does and sees in their own games.

use std::collections::BTreeSet;
use std::sync::Arc;

use freecell_app::{Announcement, Command, Dialog, Effect, Event, Intent, Key, Settings};
use freecell_engine::{Aid, Game, Move, Save};

use super::Tab;

/// Such as "ms1 1a 2b".
pub fn summary(game: &Game) -> String {
    let deal = game.deal().map(|deal| deal.to_string()).unwrap_or_default();
    game.moves().iter().fold(deal, |text, played| format!("{text} {played}"))
}

/// A key's name, after any of `ctrl+` and `shift+`.
pub fn key(word: &str) -> Key {
    Key {
        name: word.rsplit('+').next().unwrap().to_owned(),
        has_control: word.contains("ctrl+"),
        has_shift: word.contains("shift+"),
        is_repeat: false,
    }
}

impl Tab {
    pub fn follow(&mut self, link: &str) {
        self.address.clear();
        self.send(Event::Link(link.to_owned()));
    }

    /// Opens a link without its `#deal=`, as a new attempt if the deal is under way.
    pub fn deal(&mut self, link: &str) {
        self.follow(&format!("deal={link}"));
        if let Some(Dialog::Resume(games)) = self.dialog() {
            self.send(Command::StartOver(games.clone()));
        }
    }

    pub fn play_move(&mut self, chosen: Move) {
        self.send(Command::Board(Intent::Play(Ok(chosen))));
    }

    pub fn play(&mut self, moves: &str) {
        for word in moves.split_terminator(' ') {
            let before = self.game().clone();
            self.play_move(before.position().parse_move(word).unwrap());
            assert!(self.game().total() > before.total(), "{word} was not played");
        }
    }

    pub fn press(&mut self, keys: &str) {
        keys.split(' ').for_each(|word| self.send(Event::Key(key(word))));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    pub fn restore(&mut self, saves: &[Save]) {
        self.send(Command::Restore { saves: saves.to_vec(), settings: Vec::new() });
    }

    pub fn last_announcement(&self) -> Option<&Announcement> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(announcement) => Some(&**announcement),
            _ => None,
        })
    }

    pub fn count(&self, effect: &Effect) -> usize {
        self.effects.iter().filter(|&each| each == effect).count()
    }

    pub fn aids(&self) -> Vec<Aid> {
        self.game().aids().collect()
    }

    /// Of the game that is shown.
    pub fn summary(&self) -> String {
        summary(self.game())
    }

    /// The player's own game, and then their recent ones.
    pub fn boards(&self) -> Vec<String> {
        let recent = self.own().recent().saves;
        let saves = std::iter::once(self.own().save()).chain(recent.iter().map(Arc::as_ref));
        saves.map(|save| summary(&save.game)).collect()
    }

    /// The other unfinished attempts at the open game.
    pub fn earlier_attempts(&self) -> Vec<Arc<Save>> {
        let mut saves = self.own().recent().saves;
        saves.retain(|save| save.series == self.own().save().series);
        saves
    }

    /// The lines of whoever's data is open.
    pub fn statistics(&self) -> BTreeSet<String> {
        let ledger = self.storage().owner.ledger();
        self.browser.ledgers.borrow().get(&ledger).cloned().unwrap_or_default()
    }
}
