//! Whose data is open. Each account has its own games, settings and statistics in the browser, so
//! one person's can reach another's only by being moved here.

use freecell_account::{Delete, SignOut, Welcome};

use super::api::{Trouble, call, tag_of};
use super::carrier::Agreement;
use super::link::{Link, Saved};
use super::{Account, record, statistics};
use crate::platform::storage::{self, Area, KEY_START, OWNER};
use crate::platform::{account, page};
use crate::play::Alert;
use crate::saves::{Store, StoreError, Tab, is_under_way};

/// The tag of an account that was left without a connection, until its session has been ended.
const LEAVING: &str = "freecell:leaving";

pub fn open_data(tag: &str) {
    storage::open_for(tag);
    account::use_books(statistics::book_tags(tag));
    page::set_look("signed-in", if tag.is_empty() { "false" } else { "true" });
}

/// Tried before the server is asked, which could not take a new account back.
pub fn check_storage() -> Result<(), String> {
    const PROBE: &str = "freecell:probe";
    let written = Area::Whole.set(PROBE, &" ".repeat(2048));
    Area::Whole.remove(PROBE);
    written.map_err(storage_trouble)
}

fn storage_trouble(error: StoreError) -> String {
    match error {
        StoreError::Blocked => "This browser blocks storage, so it cannot stay signed in.",
        StoreError::Full => "This browser’s storage is full. Remove some recent games first.",
    }
    .to_owned()
}

/// Moves an owner's games and settings to another, or with `None` removes them. The receiver's own
/// settings stand, and what there is no room for stays where it was.
fn hand_over(from: &str, to: Option<&str>) {
    for key in Area::Whole.keys() {
        let rest = key.strip_prefix(KEY_START).and_then(|rest| rest.strip_prefix(from));
        let is_moved = |rest: &&str| rest.starts_with(":game:") || rest.starts_with(":setting:");
        let (Some(rest), Some(text)) = (rest.filter(is_moved), Area::Whole.get(&key)) else {
            continue;
        };
        let new_key = to.map(|to| [KEY_START, to, rest].concat());
        if new_key.is_none_or(|new_key| {
            Area::Whole.get(&new_key).is_some() || Area::Whole.set(&new_key, &text).is_ok()
        }) {
            Area::Whole.remove(&key);
        }
    }
}

/// Only the server can remove the cookie.
pub async fn finish_leaving() {
    let Some(tag) = Area::Whole.get(LEAVING) else { return };
    if !matches!(call(&tag, &SignOut { everywhere: false }).await, Err(Trouble::Passing(_))) {
        Area::Whole.remove(LEAVING);
    }
}

impl Account {
    /// Every tab follows the one that signs in or out.
    pub(super) fn follow_owner(self, link: &mut Link) {
        let tag = storage::stored_owner();
        if tag != link.tag {
            open_data(&tag);
            self.play.write().start_afresh();
            *link = Link::open(tag, &self.play.read());
        }
    }

    /// With `brings`, what was played here without an account becomes this account's.
    pub(super) async fn enter(self, welcome: Welcome, brings: bool) -> Result<(), String> {
        let tag = tag_of(&welcome.account);
        let brings = brings && !self.read().has_account();
        let mut moved = Ok(());
        self.pause();
        let brings_game = brings && is_under_way(self.play.read().own_tab().save());
        if brings {
            moved = statistics::hand_over("", Some(&tag)).await;
            self.pause();
            // It would hide the game that the account has left in this browser.
            self.play.write().change_own_tab(&mut |tab| {
                let open = tab.save().clone();
                (open.game.total() == 0).then(|| tab.discard(&open));
            });
            hand_over("", Some(&tag));
        }
        Area::Whole.remove(LEAVING);
        Area::Whole.set(OWNER, &tag).map_err(storage_trouble)?;
        self.change(|link| {
            link.record.username = welcome.username;
            if brings_game {
                link.record.checkpoint = Agreement::default();
            }
            (link.trouble, link.due_at) = (None, 0);
            if let Some(code) = welcome.recovery_code {
                link.show_code(code);
            }
        });
        self.play.write().dismiss(&Alert::SignedOut);
        moved.map_err(|cause| format!("This browser’s statistics stayed behind. {cause}"))
    }

    /// The account's data stays in the browser, out of sight until it signs in again.
    pub(super) async fn sign_out(self, everywhere: bool) -> Result<(), String> {
        let tag = self.tag();
        self.flush().await;
        let is_unsent = self.read().saved(&self.play.read()) != Saved::InAccount;
        if let Some(cause) = self.play.read().own_tab().trouble().filter(|_| is_unsent) {
            return Err(format!("Your last moves would be lost. {}", storage_trouble(cause)));
        }
        match call(&tag, &SignOut { everywhere }).await {
            Ok(()) => {}
            Err(trouble) if everywhere => return Err(trouble.into()),
            Err(Trouble::SignedOut(_)) => {}
            Err(_) => Area::Whole.set(LEAVING, &tag).map_err(storage_trouble)?,
        }
        self.close(&tag);
        Ok(())
    }

    pub(super) async fn delete(self, password: String, keeps_data: bool) -> Result<(), String> {
        let tag = self.tag();
        self.flush().await;
        call(&tag, &Delete { password }).await?;
        self.dissolve(&tag, keeps_data).await
    }

    /// Ends an account's part of the browser. Its data becomes the browser's own, or is removed.
    pub(super) async fn dissolve(self, tag: &str, keeps_data: bool) -> Result<(), String> {
        let heir = keeps_data.then_some("");
        let moved = statistics::hand_over(tag, heir).await;
        self.pause();
        hand_over(tag, heir);
        Area::Whole.remove(&record::KEY.replacen(KEY_START, &[KEY_START, tag].concat(), 1));
        self.close(tag);
        moved.map_err(|cause| {
            format!("The statistics in this browser were left as they were. {cause}")
        })
    }

    fn pause(self) {
        self.play.write().change_own_tab(&mut Tab::pause);
    }

    fn close(self, tag: &str) {
        if storage::stored_owner() == tag {
            Area::Whole.remove(OWNER);
        }
        self.change(|_| {});
    }
}
