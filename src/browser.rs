//! The browser's APIs, as the islands need them. Call these only from effects and events.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, EventTarget, HtmlElement, Storage, UrlSearchParams};

/// Listens for as long as the page lives.
pub fn listen(target: &EventTarget, event: &str, handler: impl Fn(Event) + 'static) {
    attach(target, event, Box::new(handler));
}

fn attach(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
}

/// Runs once the island has been hydrated, and never on the server.
pub fn on_start(start: impl FnOnce() + 'static) {
    if cfg!(feature = "hydrate") {
        let start: Box<dyn FnOnce()> = Box::new(start);
        spawn(async { start() });
    }
}

pub async fn sleep(millis: u32) {
    TimeoutFuture::new(millis).await;
}

/// Milliseconds since 1970. Unlike a timer, this notices that a phone has slept.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_in(root: &Element, selector: &str) -> Option<HtmlElement> {
    root.query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The event's target or its nearest ancestor that fits `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target = event.target()?.dyn_into::<Element>().ok()?;
    target.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// Says whether it was open.
pub fn close_popover(id: &str) -> bool {
    find(&format!("#{id}:popover-open")).is_some_and(|popover| popover.hide_popover().is_ok())
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// Looks names up in a query string such as `a=1&b=2`. Blank values count as missing.
pub fn parameters(query: &str) -> impl Fn(&str) -> Option<String> + use<> {
    let parameters = UrlSearchParams::new_with_str(query).ok();
    move |name| parameters.as_ref()?.get(name).filter(|value| !value.is_empty())
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn replace_query(query: &str) {
    if let Ok(history) = window().history() {
        let address = format!("?{query}");
        _ = history.replace_state_with_url(&wasm_bindgen::JsValue::NULL, "", Some(&address));
    }
}

/// This browser's storage, which may be blocked or full. Our keys all start with `kalah.`.
pub mod storage {
    use super::{Storage, window};

    const PREFIX: &str = "kalah.";

    fn open() -> Option<Storage> {
        window().local_storage().ok()?
    }

    pub fn get(key: &str) -> Option<String> {
        open()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    /// Says whether the value was kept.
    pub fn set(key: &str, value: &str) -> bool {
        open().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), value).is_ok())
    }

    pub fn keys() -> Vec<String> {
        let Some(storage) = open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
            .collect()
    }

    pub fn clear() {
        if let Some(storage) = open() {
            _ = storage.clear();
        }
    }
}
