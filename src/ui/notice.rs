use leptos::prelude::*;

use super::{Icon, Sentence};

/// A message that stays on the screen. Its children are its buttons.
#[component]
pub fn Notice(#[prop(into)] text: String, children: Children) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <Icon shape="icon-notice" />
            <p>
                <Sentence text />
            </p>
            {children()}
        </div>
    }
}
