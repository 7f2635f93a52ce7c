//! The one showing of a recovery code.

use crate::account::Account;
use crate::platform::{device, page};
use crate::ui::{Message, Tag, button, group, paragraph, primary_button, tag};

pub fn view(account: Account, code: String, news: Message) -> Tag {
    let username = account.read().record.username.clone();
    let file =
        format!("FreeCell at {}\nUsername: {username}\nRecovery code: {code}\n", page::address());
    let shown = tag("code").class("recovery-code").attr("data-testid", "recovery-code").text(&code);
    let copy = move || {
        news.clear();
        device::copy(&code).then(move |copied| {
            let failure = "Select the code, and copy it yourself.";
            news.set(copied.map(|_| "Copied.".into()).or(Err(failure.into())));
        });
    };
    let done = move || {
        news.clear();
        account.change(|link| (link.recovery_code, link.record.is_code_unkept) = (None, false));
    };
    let about = "It is the only way back in if you forget your password, and it is shown only now.";
    group("form")
        .child(tag("h3").text("Keep this recovery code"))
        .child(shown)
        .child(paragraph("advice", about))
        .child(
            group("form-end").child(news.view()).child(
                group("actions")
                    .child(button("Copy", copy))
                    .child(button("Download", move || {
                        device::download("freecell-recovery-code.txt", &file);
                    }))
                    .child(primary_button("I have kept it", done)),
            ),
        )
}
