use leptos::prelude::*;

#[component]
pub fn Help() -> impl IntoView {
    view! { <div class="help" inner_html=include_str!("help.html") /> }
}

#[component]
pub fn Keys() -> impl IntoView {
    view! { <div class="help" inner_html=include_str!("keys.html") /> }
}
