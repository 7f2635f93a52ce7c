//! The small sign, in the header, of where the game is saved.

use web_sys::Event;

use super::Account;
use super::api::Trouble;
use super::link::Saved;
use crate::dialogs::Dialog;
use crate::ui::{Tag, group, keyed, tag};

const CLOUD: &str = "M-5.5 7A4.8 4.8 0 0 1-6.2-2.5A6.4 6.4 0 0 1 6.2-1.6A4.3 4.3 0 0 1 6 7Z";

/// Its hook, its words and its drawing.
fn look(saved: Saved) -> (&'static str, &'static str, String) {
    match saved {
        Saved::Here => ("here", "Saved here", "M-7.5-6.5H7.5V3.5H-7.5ZM-10 7H10".to_owned()),
        Saved::InAccount => ("account", "Saved to account", format!("{CLOUD}M-3 1L-.8 3.2L3-1.2")),
        Saved::Waiting => {
            ("waiting", "Waiting to sync", format!("{CLOUD}M-3.6 2h.1M0 2h.1M3.6 2h.1"))
        }
    }
}

fn saved(account: Account) -> Option<Saved> {
    let link = account.read();
    link.has_account().then(|| link.saved(&account.play.read()))
}

pub fn view(account: Account) -> Tag {
    let saved = move || saved(account);
    group("sync-place").child(keyed(saved, move || {
        let Some((hook, words, path)) = saved().map(look) else { return Vec::new() };
        let drawing =
            tag("span").class("icon").attr("aria-hidden", "true").trusted_html(move || {
                format!(r#"<svg viewBox="-12 -12 24 24"><path class="line" d="{path}"/></svg>"#)
            });
        let sign = tag("p").class("sync").attr("data-testid", "sync").attr("data-sync", hook);
        // A phone shows only the drawing, and a tap explains it. Keyboards have the menu.
        let sign = sign.on("click", move |_: Event| account.play.opener(Dialog::Account)());
        vec![sign.attr("title", words).child(drawing).child(tag("small").text(words))]
    }))
}

/// The same in a sentence, with any cause.
pub fn sentence(account: Account) -> String {
    let (link, state) = (account.read(), account.play.read());
    let cause = link.refusal(&state).or(link.trouble.as_ref().map(Trouble::reason));
    match (link.saved(&state), cause) {
        (Saved::InAccount, None) => "Your game is saved to your account.".to_owned(),
        (Saved::InAccount, Some(cause)) => format!("Your game is saved to your account. {cause}"),
        (Saved::Here, None) => "Your game is saved here, and is on its way.".to_owned(),
        (Saved::Here, Some(cause)) => format!("Your game is saved here only. {cause}"),
        (Saved::Waiting, _) if state.rival().is_some() => {
            "Your game is saved here, and waits for your choice in Save options.".to_owned()
        }
        (Saved::Waiting, cause) => {
            format!("Your game is waiting to be sent. {}", cause.unwrap_or_default())
        }
    }
}
