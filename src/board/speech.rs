//! The live region that screen readers read out.

use leptos::prelude::document;
use web_sys::Element;

/// Sentences left in the region, for a reader who wants to go back over them.
const KEPT: u32 = 40;

pub(super) fn say(log: &Element, sentence: &str) {
    if let Ok(line) = document().create_element("p") {
        line.set_text_content(Some(sentence));
        _ = log.append_child(&line);
    }
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > KEPT) {
        oldest.remove();
    }
}
