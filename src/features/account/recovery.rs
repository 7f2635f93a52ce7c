use freecell_account_client::Event;
use leptos::prelude::*;

use super::Account;
use super::form::{FormEnd, Tasks};
use crate::components::{Button, CopyButton};
use crate::platform::{device, page};

/// The one showing of a recovery code.
#[component]
pub fn RecoveryCode(code: String) -> impl IntoView {
    let (account, Tasks { news, .. }) = (Account::get(), Tasks::get());
    let (site, username) = (page::address(), account.read().username().to_owned());
    let file = format!("FreeCell at {site}\nUsername: {username}\nRecovery code: {code}\n");
    let code = Signal::stored(code);
    let finish = move || {
        news.set(None);
        account.send(Event::CodeKept);
    };
    view! {
        <div class="form">
            <h3>"Keep this recovery code"</h3>
            <code class="recovery-code" data-testid="recovery-code">{code}</code>
            <p class="advice">
                "It is the only way back in if you forget your password, and it is shown only now."
            </p>
            <FormEnd>
                <CopyButton text=code news refusal="Select the code, and copy it yourself." />
                <Button
                    label="Download"
                    on_press=move || device::download("freecell-recovery-code.txt", &file)
                />
                <Button class="button primary" label="I have kept it" on_press=finish />
            </FormEnd>
        </div>
    }
}
