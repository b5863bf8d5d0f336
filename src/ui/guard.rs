//! Keeps a press from acting on something that it was not aimed at.
//!
//! A tool that has just appeared or moved rests for a moment, marked `data-resting`.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

use crate::browser::{self, find, find_all};

/// Longer than a double press, and shorter than reading a new button and aiming at it.
const REST_MILLIS: u32 = 500;

/// Watches a row of tools from now on.
pub(crate) fn watch(row: &Element) {
    let (watched, mut before) = (row.clone(), shown(row));
    let changed = Closure::<dyn FnMut()>::new(move || {
        let now = shown(&watched);
        for (index, tool) in now.iter().enumerate() {
            if now.len() != before.len() || before[index] != *tool {
                rest(tool);
            }
        }
        before = now;
        keep_focus();
    });
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_attribute_filter(&js_sys::Array::of1(&"hidden".into()));
    if let Ok(observer) = MutationObserver::new(changed.into_js_value().unchecked_ref()) {
        _ = observer.observe_with_options(row, &options);
    }
}

pub(super) fn is_resting(event: &web_sys::Event) -> bool {
    browser::target_within(event, "[data-resting]").is_some()
}

fn shown(row: &Element) -> Vec<HtmlElement> {
    find_all(row, ".tool:not([hidden], .skip)")
}

fn rest(element: &HtmlElement) {
    let (element, turn) = (element.clone(), browser::random().to_string());
    _ = element.set_attribute("data-resting", &turn);
    browser::after(REST_MILLIS, move || {
        if element.get_attribute("data-resting") == Some(turn) {
            _ = element.remove_attribute("data-resting");
        }
    });
}

/// When a focused button is hidden, the keyboard goes to the board and not to nowhere.
fn keep_focus() {
    let lost = document().active_element().is_some_and(|active| active.has_attribute("hidden"));
    if let Some(pit) = find("[data-pit][tabindex='0']").filter(|_| lost) {
        _ = pit.focus();
    }
}
