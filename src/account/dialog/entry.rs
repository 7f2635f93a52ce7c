//! Signing in, creating an account, and resetting a password.

use freecell_account::{Create, Recover, SignIn, Welcome};

use super::form::{CODE, NEW_PASSWORD, PASSWORD, Tasks, USERNAME, dial_switch, submit};
use super::home::{KEEP_STATISTICS, KEEP_STATISTICS_HINT};
use crate::account::api::{Trouble, call};
use crate::account::link::own_settings;
use crate::account::{Account, owner};
use crate::platform::ledger;
use crate::ui::{Dial, Message, Tag, button, group, keyed, paragraph, pressable, tag, when};

const SIGN_IN: usize = 0;
const CREATE: usize = 1;
const RECOVER: usize = 2;

const RESET: &str = "The password is reset, and the old code no longer works.";

/// What is typed stays when the player goes from one form to another.
#[derive(Clone, Copy)]
struct Entry {
    account: Account,
    tasks: Tasks,
    page: Dial,
    username: Message,
    password: Message,
    has_data: Dial,
    brings: Dial,
}

pub fn view(account: Account, news: Message, has_lapsed: bool) -> Tag {
    let is_fresh = account.play.read().own_tab().played().is_empty() && own_settings().is_empty();
    let has_data = Dial::new(usize::from(!is_fresh));
    ledger::read().then(move |lines| {
        if lines.is_ok_and(|lines| !lines.is_empty()) {
            has_data.set(1);
        }
    });
    let entry = Entry {
        account,
        tasks: Tasks::new(news),
        page: Dial::new(SIGN_IN),
        username: Message::new(),
        password: Message::new(),
        has_data,
        brings: Dial::new(1),
    };
    entry.username.set(Ok(account.read().record.username.clone()));
    let form = keyed(
        move || entry.page.get(),
        move || {
            vec![match entry.page.get() {
                CREATE => entry.create(),
                RECOVER => entry.recover(),
                _ => entry.sign_in(),
            }]
        },
    );
    group("form").child(form).children(has_lapsed.then(|| entry.ways_out()))
}

impl Entry {
    fn sign_in(self) -> Tag {
        let about = match self.account.read().has_lapsed() {
            true => {
                "You were signed out from another device, or after a long time away, or the account \
                 was deleted. Your games are safe in this browser."
            }
            false => {
                "Your game is saved in this browser. An account is optional: it carries your game \
                 and settings between devices."
            }
        };
        let request = || SignIn { username: USERNAME.value(), password: PASSWORD.value() };
        self.form(None, about, move || {
            let request = request();
            async move { call("", &request).await }
        })
        .child(PASSWORD.secret("Password", self.password))
        .child(self.bringing())
        .child(
            self.tasks.footer([button("Create account", self.opener(CREATE))], submit("Sign in")),
        )
        .child(pressable("link", self.opener(RECOVER)).text("Forgot your password?"))
    }

    fn create(self) -> Tag {
        let keeps = Dial::new(0);
        let about =
            "No e-mail is needed. You get a recovery code, in case you forget the password.";
        self.form(Some("Create an account"), about, move || {
            let (username, password) = (USERNAME.value(), NEW_PASSWORD.value());
            let request = Create { username, password, keeps_statistics: keeps.get() == 1 };
            async move { call("", &request).await }
        })
        .child(NEW_PASSWORD.secret("Password", self.password))
        .child(dial_switch(KEEP_STATISTICS, KEEP_STATISTICS_HINT, keeps))
        .child(self.bringing())
        .child(self.tasks.footer([button("Back", self.opener(SIGN_IN))], submit("Create account")))
    }

    fn recover(self) -> Tag {
        let about = "Your recovery code sets a new password, and signs out every other device.";
        self.form(Some("Reset your password"), about, move || {
            let (username, code, password) = (USERNAME.value(), CODE.value(), NEW_PASSWORD.value());
            async move { call("", &Recover { username, code, password }).await }
        })
        .child(CODE.labelled("Recovery code", CODE.input()))
        .child(NEW_PASSWORD.secret("New password", Message::new()))
        .child(self.bringing())
        .child(self.tasks.footer([button("Back", self.opener(SIGN_IN))], submit("Reset password")))
    }

    fn form<T: Future<Output = Result<Welcome, Trouble>> + 'static>(
        self,
        title: Option<&str>,
        about: &str,
        ask: impl Fn() -> T + 'static,
    ) -> Tag {
        let (account, is_reset) = (self.account, self.page.get() == RECOVER);
        let form = self.tasks.form(move || {
            let (asked, brings) = (ask(), self.brings.get() == 1);
            async move {
                owner::check_storage()?;
                let welcome = asked.await?;
                let is_done = welcome.recovery_code.is_none();
                let greeting = format!("Signed in as {}.", welcome.username);
                account.enter(welcome, brings).await?;
                if is_done {
                    account.close_dialog(&greeting);
                }
                Ok(if is_reset { RESET.to_owned() } else { String::new() })
            }
        });
        form.children(title.map(|title| tag("h3").text(title)))
            .child(paragraph("advice", about))
            .child(USERNAME.labelled("Username", self.username.bind(USERNAME.input())))
    }

    fn opener(self, page: usize) -> impl Fn() {
        move || {
            self.tasks.news.clear();
            self.page.set(page);
        }
    }

    fn bringing(self) -> leptos::prelude::AnyView {
        let hint = "Switch it off on someone else’s device.";
        when(
            move || self.has_data.get() == 1 && !self.account.read().has_account(),
            move || dial_switch("The games and settings here are mine", hint, self.brings),
        )
    }

    /// An account that has been deleted elsewhere cannot sign in again to reach its games here.
    fn ways_out(self) -> Tag {
        let (account, tasks) = (self.account, self.tasks);
        let put_away =
            move || tasks.run(async move { account.sign_out(false).await.map(|()| String::new()) });
        let play_on = move || {
            tasks.run(async move {
                account.dissolve(&account.tag(), true).await?;
                account.close_dialog("Your games now belong to this browser.");
                Ok(String::new())
            });
        };
        group("form apart")
            .child(paragraph("hint", "If you do not sign in now, neither of these loses a game."))
            .child(
                group("account-actions")
                    .child(button("Hide my games until I sign in", put_away))
                    .child(button("Play on without an account", play_on)),
            )
    }
}
