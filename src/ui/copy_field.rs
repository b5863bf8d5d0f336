//! Text to hand to someone: selectable, with whichever of copy and share the browser has.

use leptos::{either::Either, html::Label, prelude::*};
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlInputElement, ShareData};

use super::{Availability, Tool};
use crate::{browser, text::t};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Copyable {
    Invite,
    Watch,
    Resume,
    Analysis,
    GameText,
}

impl Copyable {
    /// The value of `data-link`.
    fn hook(self) -> &'static str {
        ["invite", "watch", "resume", "analysis", "text"][self as usize]
    }
}

#[component]
pub(crate) fn CopyField(kind: Copyable, label: String, text: Signal<String>) -> impl IntoView {
    let field = NodeRef::<Label>::new();
    let (outcome, started) = (RwSignal::new(String::new()), RwSignal::new(false));
    browser::on_start(move || {
        started.set(true);
        // Any later press may copy something else, or lead to another link.
        for event in ["click", "copy", "toggle"] {
            browser::listen_first(event, move |_| outcome.set(String::new()));
        }
    });
    let is_link = kind != Copyable::GameText;
    let may_copy = Availability::derive(move || Availability::shown_if(started.get()));
    let may_share = Availability::derive(move || {
        Availability::shown_if(started.get() && is_link && navigator_has("share"))
    });

    let select = move || {
        if let Some(control) = field.get_untracked().and_then(|field| field.last_element_child()) {
            // A text area has the same method.
            control.unchecked_ref::<HtmlInputElement>().select();
        }
    };
    let control = if is_link {
        Either::Left(view! { <input readonly data-link=kind.hook() value=move || text.get() /> })
    } else {
        Either::Right(
            view! { <textarea readonly rows="5" data-link=kind.hook() prop:value=move || text.get()></textarea> },
        )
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
            outcome.set(if copied { t!(copied) } else { t!(selected) });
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
        <div class="copy-field" translate="no">
            <label class="field" node_ref=field on:click=move |_| select()>
                {label}
                {control}
            </label>
            <div class="choices">
                <Tool label=t!(share) primary=true state=may_share press=share />
                <Tool label=t!(copy) state=may_copy press=copy />
                <span role="status">{move || outcome.get()}</span>
            </div>
        </div>
    }
}

/// Plain http has neither a clipboard nor a share sheet.
fn navigator_has(feature: &str) -> bool {
    JsValue::from_str(feature).js_in(&window().navigator())
}
