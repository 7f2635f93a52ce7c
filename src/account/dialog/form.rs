//! Forms as password managers expect them: real ones, with named fields and a button that submits.

use freecell_account::limits;
use web_sys::Event;

use crate::platform::{self, element, focus, page};
use crate::ui::{Dial, Message, Tag, group, pressable, switch, tag};

#[derive(Clone, Copy)]
pub struct Field {
    id: &'static str,
    autocomplete: &'static str,
}

pub const USERNAME: Field = Field { id: "username", autocomplete: "username" };
pub const PASSWORD: Field = Field { id: "current-password", autocomplete: "current-password" };
pub const NEW_PASSWORD: Field = Field { id: "new-password", autocomplete: "new-password" };
pub const CODE: Field = Field { id: "recovery-code", autocomplete: "off" };

impl Field {
    pub fn value(self) -> String {
        element::value_of(self.id)
    }

    pub fn input(self) -> Tag {
        (tag("input").attr("id", self.id).attr("name", self.id))
            .attr("autocomplete", self.autocomplete)
            .attr("autocapitalize", "none")
            .attr("autocorrect", "off")
            .attr("spellcheck", "false")
    }

    pub fn labelled(self, label: &str, input: Tag) -> Tag {
        let label = tag("label").attr("for", self.id).text(label);
        group("field").child(label).child(input.attr("required", ""))
    }

    /// A field for a password, which can be shown.
    pub fn secret(self, label: &str, typed: Message) -> Tag {
        let shown = Dial::new(0);
        let input = typed
            .bind(self.input())
            .live_attr("type", move || ["password", "text"][shown.get()].to_owned());
        let toggle = pressable("reveal", move || shown.set(1 - shown.get()))
            .live_text(move || ["Show", "Hide"][shown.get()].to_owned());
        if self.id != NEW_PASSWORD.id {
            return self.labelled(label, input).child(toggle);
        }
        let least = limits::PASSWORD_CHARS.start().to_string();
        let rule = tag("p").class("hint").attr("id", "password-rule");
        (self.labelled(
            label,
            input.attr("minlength", &least).attr("aria-describedby", "password-rule"),
        ))
        .child(toggle)
        .child(rule.text(&format!("At least {least} characters.")))
    }
}

/// Tells a password manager which account a password is for.
pub fn known_username(username: &str) -> Tag {
    USERNAME.input().attr("value", username).attr("hidden", "")
}

pub fn dial_switch(label: &str, hint: &str, dial: Dial) -> Tag {
    switch(label, hint, move || dial.get() == 1, move |is_on| dial.set(is_on.into()))
}

/// Runs one task at a time, and shows how it ended.
#[derive(Clone, Copy)]
pub struct Tasks {
    pub news: Message,
    busy: Dial,
}

impl Tasks {
    pub fn new(news: Message) -> Tasks {
        Tasks { news, busy: Dial::new(0) }
    }

    pub fn is_busy(self) -> bool {
        self.busy.get() == 1
    }

    pub fn run(self, task: impl Future<Output = Result<String, String>> + 'static) {
        if self.is_busy() {
            return;
        }
        self.busy.set(1);
        self.news.clear();
        platform::spawn(async move {
            self.news.set(task.await);
            self.busy.set(0);
        });
    }

    pub fn form<T: Future<Output = Result<String, String>> + 'static>(
        self,
        submit: impl Fn() -> T + 'static,
    ) -> Tag {
        (tag("form").class("form").attr("method", "post"))
            .live_attr("aria-busy", move || self.is_busy().to_string())
            .on_mount(|_| {
                _ = page::has_fine_pointer() && focus::put_on("dialog input:not([hidden])");
            })
            .on("submit", move |event: Event| {
                event.prevent_default();
                self.run(submit());
            })
    }

    /// The end of a form: its news, other buttons, and the one that submits it.
    pub fn footer(self, others: impl IntoIterator<Item = Tag>, submit: Tag) -> Tag {
        group("form-end")
            .child(self.news.view())
            .child(group("actions").children(others).child(submit))
    }
}

pub fn submit(label: &str) -> Tag {
    tag("button").class("button primary").text(label)
}
