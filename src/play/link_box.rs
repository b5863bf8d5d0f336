//! One of a table's links.

use leptos::prelude::*;

use super::handout::Handout;

#[island]
pub fn LinkBox(kind: String, label: String, link: String) -> impl IntoView {
    view! { <Handout kind label text=Signal::stored(link) /> }
}
