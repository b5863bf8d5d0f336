//! What has been chosen under a form's "Details", in view even when that is closed.

use leptos::{html::Span, prelude::*};

use crate::browser;

/// Lists the `data-summary` of each checked choice.
#[island]
pub fn ChosenDetails() -> impl IntoView {
    let (root, words) = (NodeRef::<Span>::new(), RwSignal::new(String::new()));
    let update = move || {
        let Some(details) = root.get_untracked().and_then(|root| root.closest("details").ok()?)
        else {
            return;
        };
        let chosen = browser::find_all(&details, ":checked");
        let chosen: Vec<_> =
            chosen.iter().filter_map(|choice| choice.get_attribute("data-summary")).collect();
        words.set(chosen.join(" · "));
    };
    browser::on_start(move || {
        update();
        for event in ["change", "pageshow"] {
            browser::listen_always(&window(), event, move |_| update());
        }
    });
    view! { <span class="chosen" translate="no" node_ref=root>{move || words.get()}</span> }
}
