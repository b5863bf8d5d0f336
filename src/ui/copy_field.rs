//! Text to hand to someone: selectable, with whichever of copy and share the browser has.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, ShareData};

use super::{Availability, Tool};
use crate::{
    browser::{self, navigator_has},
    text::t,
};

/// `control` is a read-only input or text area, and `buttons` are its [`CopyButtons`].
pub(crate) fn copy_field(
    label: String,
    control: impl IntoView,
    buttons: impl IntoView,
) -> impl IntoView {
    view! {
        <div class="copy-field" translate="no">
            <label class="field">{label} {control}</label>
            {buttons}
        </div>
    }
}

/// They read their text from the field, so that a server-rendered one needs no code of its own.
#[component]
pub(crate) fn CopyButtons(
    /// A label in place of "Share", and words to go with the link. With no share sheet, it copies.
    #[prop(optional)]
    nudge: Option<(String, String)>,
) -> impl IntoView {
    let is_nudge = nudge.is_some();
    let (label, words) = nudge.unwrap_or_else(|| (t!(share), String::new()));
    let root = NodeRef::<Div>::new();
    let (outcome, started) = (RwSignal::new(String::new()), RwSignal::new(false));
    // A text area has the same methods.
    let control = move || {
        let field = root.get_untracked()?.closest(".copy-field").ok()??;
        Some(browser::find_in(&field, "[readonly]")?.unchecked_into::<HtmlInputElement>())
    };
    browser::on_start(move || {
        started.set(true);
        if let Some(control) = control() {
            browser::listen_always(&control.clone(), "click", move |_| control.select());
        }
        // Any later press may copy something else, or lead to another link.
        for event in ["click", "copy", "toggle"] {
            browser::listen_first(event, move |_| outcome.set(String::new()));
        }
    });
    let may_copy = Availability::derive(move || Availability::shown_if(started.get()));
    let may_share = Availability::derive(move || {
        Availability::shown_if(started.get() && (is_nudge || navigator_has("share")))
    });

    let copy = move || {
        let Some(control) = control() else { return };
        control.select();
        let clipboard = navigator_has("clipboard").then(|| window().navigator().clipboard());
        let writing = clipboard.map(|clipboard| clipboard.write_text(&control.value()));
        browser::spawn(async move {
            let copied = browser::settled(writing.ok_or_else(Default::default)).await.is_some();
            outcome.set(if copied { t!(copied) } else { t!(selected) });
        });
    };
    let share = move || {
        if !navigator_has("share") {
            return copy();
        }
        let data = ShareData::new();
        if is_nudge {
            data.set_text(&words);
        }
        control().inspect(|control| match control.tag_name().as_str() {
            "INPUT" => data.set_url(&control.value()),
            _ => data.set_text(&control.value()),
        });
        // Closing the share sheet rejects the promise, and is no error.
        let sharing = browser::settled(Ok(window().navigator().share_with_data(&data)));
        browser::spawn(async move { _ = sharing.await });
    };

    view! {
        <div class="choices" node_ref=root>
            <Tool label primary=!is_nudge state=may_share press=share />
            <Tool label=t!(copy) state=may_copy press=copy />
            <span role="status">{move || outcome.get()}</span>
        </div>
    }
}
