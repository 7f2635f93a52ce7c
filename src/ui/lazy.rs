//! Views whose code and style sheets come after the first download.

use std::pin::Pin;

use freecell_app::{Chunk, Load};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::wasm_split::SplitLoaderError;

use super::control_flow::reactive;
use crate::state::AppState;

/// Defines a function that gives a [`LazyView`]. The build cuts its body out into the named chunk,
/// with all that only such bodies reach. The sheets are in style/, and those that it builds on
/// come first.
///
/// ```text
/// lazy_view! {
///     #[chunk(dialogs, sheets = ["settings"])]
///     pub fn dialog() { view! { <SettingsDialog /> } }
/// }
/// ```
macro_rules! lazy_view {
    (@chunk dialogs) => { ::freecell_app::Chunk::Dialogs };
    (@chunk online) => { ::freecell_app::Chunk::Online };
    ($(
        $(#[doc = $doc:literal])*
        #[chunk($chunk:ident $(, sheets = [$($sheet:literal),+])?)]
        $visibility:vis fn $name:ident($($argument:ident: $type:ty),*) { $view:expr }
    )+) => {$(
        $(#[doc = $doc])*
        $visibility fn $name($($argument: $type),*) -> $crate::ui::lazy::LazyView {
            #[::leptos::wasm_split::wasm_split($chunk, fallible, wasm_split_path = ::leptos::wasm_split)]
            fn $name($($argument: $type),*) -> $crate::ui::lazy::Loaded {
                $($($crate::platform::page::add_sheet(
                    $sheet,
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/style/", $sheet, ".css")),
                );)+)?
                Ok(::leptos::prelude::ViewFn::from(move || $view))
            }
            $crate::ui::lazy::LazyView {
                chunk: lazy_view!(@chunk $chunk),
                entry: Box::pin($name($($argument),*)),
            }
        }
    )+};
}
pub(crate) use lazy_view;

pub type Loaded = Result<ViewFn, SplitLoaderError>;

pub struct LazyView {
    pub chunk: Chunk,
    /// It would fetch the chunk by itself, so it is not awaited until that is ready.
    pub entry: Pin<Box<dyn Future<Output = Loaded>>>,
}

/// Shows a view once its chunk is ready. It does not ask for the chunk.
#[component]
pub fn Lazy(
    view: LazyView,
    /// What is shown until then.
    #[prop(optional, into)]
    fallback: ViewFn,
    /// Runs once the view is in the document.
    #[prop(optional)]
    on_shown: Option<fn()>,
) -> impl IntoView {
    let is_ready = AppState::get().select_app(move |app| app.load(view.chunk) == Load::Ready);
    let loaded = RwSignal::new(None);
    let mut entry = Some(view.entry);
    Effect::new(move || {
        if is_ready.get()
            && let Some(entry) = entry.take()
        {
            spawn_local(async move {
                // The view's place may have gone meanwhile.
                loaded.try_set(entry.await.ok());
            });
        }
    });
    reactive(move || {
        let Some(view) = loaded.get() else { return fallback.run() };
        if let Some(on_shown) = on_shown {
            Effect::new(on_shown);
        }
        untrack(|| view.run())
    })
}
