//! Finding elements, and listening to them.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use kalah_engine::plain_text;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent,
    MouseEvent, MutationObserver, MutationObserverInit,
};

/// Listens until the result is dropped.
pub(crate) fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) -> EventListener {
    attach(target, event, EventListenerPhase::Bubble, Box::new(handler))
}

/// Listens for as long as the page lives, which suits only targets that do too.
pub(crate) fn listen_always(
    target: &EventTarget,
    event: &'static str,
    handler: impl FnMut(&Event) + 'static,
) {
    listen(target, event, handler).forget();
}

/// Hears every such event on the page, before its target does.
pub(crate) fn listen_first(event: &'static str, handler: impl FnMut(&Event) + 'static) {
    attach(&window(), event, EventListenerPhase::Capture, Box::new(handler)).forget();
}

fn attach(
    target: &EventTarget,
    event: &'static str,
    phase: EventListenerPhase,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    let options = EventListenerOptions { phase, passive: false };
    EventListener::new_with_options(target, event, options, handler)
}

/// Calls `changed` whenever anything inside `root` is hidden or shown.
pub(crate) fn observe_hiding(root: &Element, changed: impl FnMut() + 'static) {
    let options = MutationObserverInit::new();
    options.set_attribute_filter(&js_sys::Array::of1(&"hidden".into()));
    observe(root, &options, Box::new(changed));
}

/// Calls `changed` whenever any text inside `root` does.
pub(crate) fn observe_text(root: &Element, changed: impl FnMut() + 'static) {
    let options = MutationObserverInit::new();
    options.set_character_data(true);
    observe(root, &options, Box::new(changed));
}

fn observe(root: &Element, options: &MutationObserverInit, changed: Box<dyn FnMut()>) {
    options.set_subtree(true);
    if let Ok(observer) =
        MutationObserver::new(Closure::wrap(changed).into_js_value().unchecked_ref())
    {
        _ = observer.observe_with_options(root, options);
    }
}

/// The key as an English keyboard would give it, wherever a layout has no Latin letter or digit there.
pub(crate) fn key_of(event: &KeyboardEvent) -> String {
    let (key, code) = (plain_text(&event.key()), event.code());
    let is_latin = key.chars().all(|c| c < '\u{370}') && key != "Process";
    match (code.strip_prefix("Digit"), code.strip_prefix("Key")) {
        // A French keyboard has its digits behind Shift.
        (Some(digit), _) if !event.shift_key() && key != "+" => digit.into(),
        _ if is_latin => key,
        (_, Some(letter)) => letter.into(),
        _ if code == "Comma" => ",".into(),
        _ if code == "Period" => ".".into(),
        _ => key,
    }
}

/// Where a pointer is in the window.
#[derive(Clone, Copy, Default)]
pub(crate) struct Point(i32, i32);

impl Point {
    /// In CSS pixels: more than a finger wobbles, and less than a swipe.
    const NEAR: i32 = 24;

    pub(crate) fn of(event: &MouseEvent) -> Self {
        Self(event.client_x(), event.client_y())
    }

    pub(crate) fn is_near(self, other: Self) -> bool {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2) <= Self::NEAR.pow(2)
    }

    pub(crate) fn is_inside(self, element: &Element) -> bool {
        let area = element.get_bounding_client_rect();
        (area.left()..=area.right()).contains(&self.0.into())
            && (area.top()..=area.bottom()).contains(&self.1.into())
    }
}

/// Moves the focus without scrolling the page.
pub(crate) fn focus_in_place(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}

pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(crate) fn find_in(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub(crate) fn find_all(root: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = root.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into).collect()
}

/// The event's target or its nearest ancestor that fits `selector`.
pub(crate) fn target_within(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// Inputs, selects and text areas all keep their text in the same property.
pub(crate) fn value_of(selector: &str) -> String {
    find(selector)
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}
