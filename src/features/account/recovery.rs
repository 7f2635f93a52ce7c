use freecell_account_client::Event;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Account;
use super::form::{FormEnd, Tasks};
use crate::components::Button;
use crate::platform::{device, page};

/// The one showing of a recovery code.
#[component]
pub fn RecoveryCode(code: String) -> impl IntoView {
    let (account, Tasks { news, .. }) = (Account::get(), Tasks::get());
    let (site, username) = (page::address(), account.read().username().to_owned());
    let file = format!("FreeCell at {site}\nUsername: {username}\nRecovery code: {code}\n");
    let code = StoredValue::new(code);
    let copy = move || {
        let code = code.get_value();
        news.set(None);
        spawn_local(async move {
            let copied = device::copy(&code).await.map(|()| "Copied.".into());
            news.set(Some(copied.map_err(|_| "Select the code, and copy it yourself.".into())));
        });
    };
    let finish = move || {
        news.set(None);
        account.send(Event::CodeKept);
    };
    view! {
        <div class="form">
            <h3>"Keep this recovery code"</h3>
            <code class="recovery-code" data-testid="recovery-code">{code.get_value()}</code>
            <p class="advice">"It is the only way back in if you forget your password, and it is shown only now."</p>
            <FormEnd>
                <Button label="Copy" on_press=copy />
                <Button label="Download" on_press=move || device::download("freecell-recovery-code.txt", &file) />
                <Button class="button primary" label="I have kept it" on_press=finish />
            </FormEnd>
        </div>
    }
}
