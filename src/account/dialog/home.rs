//! The account of a player who is signed in.

use freecell_account::Export;
use freecell_table::limits::NAME_CHARS;
use web_sys::Event;

use super::form::Tasks;
use super::secrets;
use crate::account::api::call;
use crate::account::{Account, status};
use crate::platform::{device, element, storage};
use crate::settings::NICKNAME;
use crate::ui::{
    Dial, Message, Tag, button, group, keyed, message, paragraph, pressable, switch, tag, when,
};

pub const KEEP_STATISTICS: &str = "Keep my statistics in my account";
pub const KEEP_STATISTICS_HINT: &str = "Merges those of all your devices. Off, each keeps its own.";
const NO_CODE: &str = "If you did not keep your recovery code, make a new one below.";

const HOME: usize = 0;
const PASSWORD: usize = 1;
const CODE: usize = 2;
const DELETE: usize = 3;

pub fn view(account: Account, news: Message) -> Tag {
    let (page, tasks) = (Dial::new(HOME), Tasks::new(news));
    let open = move |wanted| {
        news.clear();
        page.set(wanted);
    };
    let back = move || open(HOME);
    group("form").child(keyed(
        move || page.get(),
        move || {
            vec![match page.get() {
                PASSWORD => secrets::change_password(account, tasks, back),
                CODE => secrets::renew_code(account, tasks, back),
                DELETE => secrets::delete(account, tasks, back),
                _ => home(account, tasks, open),
            }]
        },
    ))
}

fn home(account: Account, tasks: Tasks, open: impl Fn(usize) + Copy + 'static) -> Tag {
    let who = tag("p")
        .text("Signed in as ")
        .child(tag("b").live_text(move || account.read().record.username.clone()));
    let sign_out = move |everywhere| {
        move || {
            tasks.run(async move {
                account.sign_out(everywhere).await?;
                account.close_dialog("Signed out. Your games return when you sign in.");
                Ok(String::new())
            });
        }
    };
    let download = move || {
        tasks.run(async move {
            account.flush().await;
            device::download("freecell-account.txt", &call(&account.tag(), &Export {}).await?);
            Ok("Saved as freecell-account.txt. Backup can restore it.".to_owned())
        });
    };
    let actions = group("account-actions")
        .child(button("Sign out", sign_out(false)))
        .child(button("Sign out everywhere", sign_out(true)))
        .child(button("Change password", move || open(PASSWORD)))
        .child(button("New recovery code", move || open(CODE)))
        .child(button("Download my data", download))
        .child(pressable("button danger", move || open(DELETE)).text("Delete my account"));
    group("form account-home")
        .live_attr("aria-busy", move || tasks.is_busy().to_string())
        .child(
            group("who")
                .child(who)
                .child(tag("p").class("hint").live_text(move || status::sentence(account))),
        )
        .child(when(move || account.read().record.is_code_unkept, || paragraph("error", NO_CODE)))
        .child(nickname(account))
        .child(statistics(account, tasks))
        .child(group("form-end").child(tasks.news.view()).child(actions))
}

fn nickname(account: Account) -> Tag {
    let field = (tag("input").attr("id", "nickname").attr("autocomplete", "nickname"))
        .attr("maxlength", &NAME_CHARS.to_string())
        .on_mount(move |field| {
            drop(account.read());
            element::set_value(&field, &storage::read_setting(NICKNAME).unwrap_or_default());
        })
        .on("input", move |_: Event| {
            storage::write_setting(NICKNAME, &element::value_of("nickname"));
            account.change(|_| {});
        });
    group("field")
        .child(tag("label").attr("for", "nickname").text("Nickname at tables"))
        .child(field)
}

fn statistics(account: Account, tasks: Tasks) -> Tag {
    let wish = Dial::new(0);
    let is_on = move || match tasks.is_busy() && wish.get() > 0 {
        true => wish.get() == 2,
        false => account.read().record.keeps_statistics,
    };
    let set = move |keep| {
        wish.set(1 + usize::from(keep));
        tasks.run(async move {
            let outcome = account.keep_statistics(keep).await;
            wish.set(0);
            outcome.map(|()| String::new())
        });
    };
    let trouble = move || account.read().statistics_trouble.clone();
    let problem = when(
        move || trouble().is_some(),
        move || {
            message(move || {
                Err(trouble()
                    .map(|why| format!("Statistics are waiting. {}", why.reason()))
                    .unwrap_or_default())
            })
        },
    );
    group("form").child(switch(KEEP_STATISTICS, KEEP_STATISTICS_HINT, is_on, set)).child(problem)
}
