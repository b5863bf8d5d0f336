//! The browser's APIs, as the islands need them. Call these only from effects and events.

mod dom;
pub(crate) mod push;
pub(crate) mod storage;

use std::pin::Pin;

pub(crate) use dom::{
    Point, find, find_all, find_in, focus_in_place, key_of, listen, listen_always, listen_first,
    observe_hiding, observe_text, target_within, value_of,
};
use gloo_timers::future::TimeoutFuture;
use js_sys::Promise;
use kalah_engine::Random;
use kalah_model::{Time, address::Query, progress::Day};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;

const DAY_MILLIS: f64 = 86_400_000.0;

/// Boxed, so that every task shares one copy of the executor's code.
pub(crate) fn spawn(task: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// Runs once the island has been hydrated, and never on the server.
pub(crate) fn on_start(start: impl FnOnce() + 'static) {
    if cfg!(feature = "hydrate") {
        let start: Box<dyn FnOnce()> = Box::new(start);
        spawn(async { start() });
    }
}

/// What a promise gives, or `None` if it failed or could not be made.
pub(crate) async fn settled(promise: Result<Promise, JsValue>) -> Option<JsValue> {
    JsFuture::from(promise.ok()?).await.ok()
}

pub(crate) async fn sleep(millis: u32) {
    TimeoutFuture::new(millis).await;
}

pub(crate) fn after(millis: u32, then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    run_after(millis, then);
}

fn run_after(millis: u32, then: Box<dyn FnOnce()>) {
    spawn(async move {
        sleep(millis).await;
        then();
    });
}

pub(crate) fn before_paint(then: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(Closure::once_into_js(then).unchecked_ref());
}

/// Goes to another page, which takes this one's place in the history.
pub(crate) fn replace_page(path: &str) {
    _ = window().location().replace(path);
}

pub(crate) fn reload() {
    _ = window().location().reload();
}

/// Unlike a timer, this notices that a phone has slept.
pub(crate) fn now() -> Time {
    Time(js_sys::Date::now() as u64)
}

/// The viewer's own date, which changes at their midnight.
pub(crate) fn today() -> Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MILLIS) as Day
}

/// As the page's language writes it.
pub(crate) fn date(day: Day) -> String {
    let language = find("html").map(|page| page.lang()).unwrap_or_default();
    let options = js_sys::JSON::parse(r#"{"dateStyle":"long"}"#).unwrap_or_default();
    let date = js_sys::Date::new_with_year_month_day(1970, 0, 1 + (day % 10_000_000) as i32);
    date.to_locale_date_string(&language, &options).into()
}

/// `2027-01-05`.
pub(crate) fn iso_date(day: Day) -> String {
    js_sys::Date::new(&(f64::from(day) * DAY_MILLIS).into()).to_iso_string().substring(0, 10).into()
}

/// The time since the page opened, which setting the device's clock does not change.
pub(crate) fn steady_now() -> Time {
    Time(window().performance().map_or(0.0, |timer| timer.now()) as u64)
}

/// Being online does not mean that a request will work, but being offline means that it will not.
pub(crate) fn is_online() -> bool {
    window().navigator().on_line()
}

/// Plain http has no clipboard, share sheet or service worker.
pub(crate) fn navigator_has(feature: &str) -> bool {
    JsValue::from_str(feature).js_in(&window().navigator())
}

pub(crate) fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub(crate) fn seeded() -> Random {
    Random::new(u64::from(random()) << 32 | u64::from(random()))
}

pub(crate) fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub(crate) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// This site's address, as `https://kalah.example`.
pub(crate) fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub(crate) fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

pub(crate) fn query() -> Query {
    Query::parse(&window().location().search().unwrap_or_default())
}

/// Browsers limit how often the address may change, so an unchanged one is left alone.
pub(crate) fn replace_query(new: &Query) {
    if let (Ok(history), true) = (window().history(), *new != query()) {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(&format!("?{new}")));
    }
}

/// Starts a new step of the history, from which the browser's Back returns to the address as it is.
pub(crate) fn push_history() {
    _ = window().history().map(|history| history.push_state(&JsValue::TRUE, ""));
}

/// Whether Back would undo a [`push_history`].
pub(crate) fn has_pushed_history() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}
