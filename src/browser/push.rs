//! Notifications and the installed app's badge, as far as the browser is concerned.

use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Notification, PushManager, PushSubscription, PushSubscriptionOptionsInit,
    ServiceWorkerRegistration,
};

use super::{navigator_has, settled};

/// Why this browser cannot be notified. Each is a `$why` of the message that says so.
pub(crate) type Obstacle = &'static str;

pub(crate) fn obstacle() -> Option<Obstacle> {
    if !window().is_secure_context() {
        Some("http")
    } else if JsValue::from_str("PushManager").js_in(&window()) && navigator_has("serviceWorker") {
        None
    } else if navigator_has("standalone") {
        // Only Apple's browsers have this, and on a phone they push only to an installed app.
        Some("iphone")
    } else {
        Some("browser")
    }
}

/// Asks the viewer's leave, which browsers allow only during a press.
pub(crate) fn ask_permission() -> impl Future<Output = bool> {
    let answer = settled(Notification::request_permission());
    async { answer.await.is_some_and(|answer| answer == "granted") }
}

/// The browser's subscription under the site's `key`.
pub(crate) async fn subscribe(key: &str) -> Option<JsValue> {
    let (manager, options) = (manager().await?, PushSubscriptionOptionsInit::new());
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into()).ok()?;
    if let Some(subscription) = settled(manager.subscribe_with_options(&options)).await {
        return Some(subscription);
    }
    // One under another key stands in the way if the site's database has been replaced.
    unsubscribe().await?;
    settled(manager.subscribe_with_options(&options)).await
}

/// `None` if there was no subscription to end.
pub(crate) async fn unsubscribe() -> Option<JsValue> {
    let subscription = settled(manager().await?.get_subscription()).await;
    let subscription = subscription.filter(JsValue::is_truthy)?;
    settled(subscription.unchecked_into::<PushSubscription>().unsubscribe()).await
}

/// Takes away the notifications whose tags start with `prefix`.
pub(crate) async fn close_notifications(prefix: &str) -> Option<()> {
    let shown: Array = settled(registration().await?.get_notifications()).await?.unchecked_into();
    for notification in shown.iter().map(JsCast::unchecked_into::<Notification>) {
        if notification.tag().is_some_and(|tag| tag.starts_with(prefix)) {
            notification.close();
        }
    }
    Some(())
}

/// Does nothing where there are no badges, or the site is not installed.
pub(crate) async fn set_badge(count: u32) -> Option<JsValue> {
    let navigator = window().navigator();
    let set: Function = Reflect::get(&navigator, &"setAppBadge".into()).ok()?.unchecked_into();
    settled(set.is_truthy().then(|| set.call1(&navigator, &count.into()))?.map(Promise::from)).await
}

async fn manager() -> Option<PushManager> {
    registration().await?.push_manager().ok()
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    let workers = obstacle().is_none().then(|| window().navigator().service_worker())?;
    // With no service worker on its way, `ready` would never settle.
    settled(Ok(workers.get_registration())).await.filter(JsValue::is_truthy)?;
    settled(workers.ready()).await.map(JsCast::unchecked_into)
}
