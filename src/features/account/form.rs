//! Forms as password managers expect them: real ones, with named fields and a button that submits.

use freecell_account::limits::PASSWORD_CHARS;
use freecell_app::Host;
use freecell_app::account::{Outcome, Task};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::words;
use crate::platform::element::FormValues;
use crate::platform::{focus, page};
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Feedback, When};

// The fields' names, which are also their ids and their `autocomplete`.
pub const USERNAME: &str = "username";
pub const PASSWORD: &str = "current-password";
pub const NEW_PASSWORD: &str = "new-password";

/// Runs one task at a time, and keeps the message about how it ended.
#[derive(Clone, Copy)]
pub struct Tasks {
    state: AppState,
    pub message: RwSignal<Option<Result<String, String>>>,
    pub is_busy: RwSignal<bool>,
}

impl Tasks {
    pub fn provide() {
        provide_context(Tasks {
            state: AppState::get(),
            message: RwSignal::default(),
            is_busy: RwSignal::default(),
        });
    }

    pub fn get() -> Tasks {
        expect_context()
    }

    pub fn run(self, task: Task) {
        self.run_then(task, |_| None);
    }

    /// Runs it even while another waits for the server.
    pub fn run_at_once(self, task: Task) {
        self.is_busy.set(false);
        self.run(task);
    }

    /// `on_success` gives the message, if there is one to show.
    pub fn run_then(
        self,
        task: Task,
        on_success: impl FnOnce(Outcome) -> Option<&'static str> + 'static,
    ) {
        if self.is_busy.get() {
            return;
        }
        self.is_busy.set(true);
        self.message.set(None);
        self.state.start_task(task, move |result| {
            let result = result.map_err(|error| words::task_error(&error));
            self.message
                .set(result.map(|outcome| on_success(outcome).map(str::to_owned)).transpose());
            self.is_busy.set(false);
        });
    }
}

/// It reads its fields when it is sent, since a password manager may fill them without an event.
#[component]
pub fn Form(#[prop(into)] on_submit: Callback<(FormValues,)>, children: Children) -> impl IntoView {
    let tasks = Tasks::get();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        on_submit.run((FormValues::of(&event),));
    };
    if page::has_fine_pointer() {
        Effect::new(|| focus::put_on("dialog input:not([hidden])"));
    }
    view! {
        <form
            class="form"
            method="post"
            aria-busy=move || tasks.is_busy.get().to_string()
            on:submit=submit
        >
            {children()}
        </form>
    }
}

/// The message about the last task, above the buttons that are its children.
#[component]
pub fn FormEnd(
    #[prop(default = "actions")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="form-end">
            <Feedback message=Tasks::get().message />
            <div class=class>{children()}</div>
        </div>
    }
}

/// Its children follow the input.
#[component]
pub fn Field(
    label: &'static str,
    name: &'static str,
    #[prop(default = name)] autocomplete: &'static str,
    #[prop(optional)] value: RwSignal<String>,
    #[prop(optional, into)] is_masked: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_new_password = name == NEW_PASSWORD;
    let input = view! {
        <input
            id=name
            name=name
            type=move || if is_masked.get() { "password" } else { "text" }
            required
            autofocus=page::has_fine_pointer()
            autocomplete=autocomplete
            autocapitalize="none"
            spellcheck="false"
            minlength=is_new_password.then_some(*PASSWORD_CHARS.start())
            aria-describedby=is_new_password.then_some("password-rule")
            bind:value=value
        />
    };
    view! {
        <div class="field">
            <label for=name>{label}</label>
            {input.attr("autocorrect", "off")}
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn PasswordField(
    label: &'static str,
    name: &'static str,
    #[prop(optional)] value: RwSignal<String>,
) -> impl IntoView {
    let is_masked = RwSignal::new(true);
    view! {
        <Field label name value is_masked>
            <button type="button" class="reveal" on:click=move |_| is_masked.set(!is_masked.get())>
                {move || if is_masked.get() { t!(show_password) } else { t!(hide_password) }}
            </button>
            <When is=move || name == NEW_PASSWORD>
                <p class="hint" id="password-rule">
                    {t!(password_rule, least = PASSWORD_CHARS.start())}
                </p>
            </When>
        </Field>
    }
}

/// Whether a password would cross the network in the clear, so that none may be asked for.
pub fn needs_https() -> Signal<bool> {
    AppState::get()
        .select_app(|app| matches!(app.host(), Some(Host::Server { has_accounts: false, .. })))
}
