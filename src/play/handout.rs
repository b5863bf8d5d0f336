//! A link to hand to someone: selectable text, and whichever of copy and share the browser has.

use leptos::{either::Either, html::Label, prelude::*};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, ShareData};

use crate::{board::Tool, browser};

#[component]
pub fn Handout(
    kind: String,
    label: String,
    text: Signal<String>,
    /// Several lines of text, where there would otherwise be a link.
    #[prop(optional)]
    lines: bool,
) -> impl IntoView {
    let field = NodeRef::<Label>::new();
    let outcome = RwSignal::new("");
    let (may_copy, may_share) = (RwSignal::new(None), RwSignal::new(None));
    browser::on_start(move || {
        may_copy.set(Some(true));
        may_share.set((navigator_has("share") && !lines).then_some(true));
    });

    let select = move || {
        // A text area has the same method.
        let control = field.get_untracked().and_then(|field| field.last_element_child());
        control.iter().for_each(|control| control.unchecked_ref::<HtmlInputElement>().select());
    };
    let control = if lines {
        Either::Left(
            view! { <textarea readonly rows="5" data-link=kind prop:value=move || text.get()></textarea> },
        )
    } else {
        Either::Right(view! { <input readonly data-link=kind value=move || text.get() /> })
    };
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
            <label class="field" node_ref=field on:click=move |_| select()>
                {label}
                {control}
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
