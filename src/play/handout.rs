//! A link to hand to someone: selectable text, and whichever of copy and share the browser has.

use leptos::{html::Input, prelude::*};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use crate::{board::Tool, browser};

#[component]
pub fn Handout(kind: String, label: String, text: Signal<String>) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let outcome = RwSignal::new("");
    let (may_copy, may_share) = (RwSignal::new(None), RwSignal::new(None));
    browser::on_start(move || {
        may_copy.set(Some(true));
        may_share.set(navigator_has("share").then_some(true));
    });

    let select = move || input.get_untracked().iter().for_each(|input| input.select());
    let copy = move || {
        select();
        let clipboard = navigator_has("clipboard").then(|| window().navigator().clipboard());
        let writing = clipboard.map(|clipboard| clipboard.write_text(&text.get_untracked()));
        browser::spawn(async move {
            let copied = match writing {
                Some(writing) => JsFuture::from(writing).await.is_ok(),
                None => false,
            };
            outcome.set(if copied { "Copied." } else { "It is selected: copy it from the box." });
        });
    };
    let share = move || {
        let data = ShareData::new();
        data.set_url(&text.get_untracked());
        // Closing the share sheet rejects the promise, and is no error.
        let sharing = JsFuture::from(window().navigator().share_with_data(&data));
        browser::spawn(async move { _ = sharing.await });
    };

    view! {
        <div class="handout" translate="no">
            <label class="field">
                {label}
                <input readonly data-link=kind value=move || text.get() node_ref=input on:click=move |_| select() />
            </label>
            <div class="choices">
                <Tool label="Share" look="plain primary" state=may_share press=share />
                <Tool label="Copy" look="plain" state=may_copy press=copy />
                <span role="status">{move || outcome.get()}</span>
            </div>
        </div>
    }
}

/// Plain http has neither a clipboard nor a share sheet.
fn navigator_has(feature: &str) -> bool {
    JsValue::from_str(feature).js_in(&window().navigator())
}
