use freecell_app::account::AccountCommand;
use leptos::prelude::*;

use super::form::{FormEnd, Tasks};
use crate::platform::{device, page};
use crate::state::Account;
use crate::text::t;
use crate::ui::{Button, CopyButton};

/// The one showing of a recovery code.
#[component]
pub fn RecoveryCode(code: String) -> impl IntoView {
    let account = Account::get();
    let Tasks { message, .. } = Tasks::get();
    let (site, username) = (page::address(), account.read().username().to_owned());
    let file = t!(recovery_file, site, username, code) + "\n";
    let code = Signal::stored(code);
    let finish = move || {
        message.set(None);
        account.run(AccountCommand::CodeKept);
    };
    view! {
        <div class="form">
            <h3>{t!(keep_code)}</h3>
            <code class="recovery-code" data-testid="recovery-code">{code}</code>
            <p class="advice">
                {t!(about_code)}
            </p>
            <FormEnd>
                <CopyButton text=code message refusal=t!(copy_code_refused) />
                <Button
                    label=t!(download)
                    on_press=move || device::download("freecell-recovery-code.txt", &file)
                />
                <Button class="button primary" label=t!(code_kept) on_press=finish />
            </FormEnd>
        </div>
    }
}
