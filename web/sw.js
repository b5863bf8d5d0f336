// Keeps one release's pages and files, so that everything but tables works with no network, and
// shows the notices that the server pushes.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  const kept = pageOf(pathname) || RELEASE.files.includes(pathname) || pathname.startsWith("/pkg/");
  if (method === "GET" && kept) event.respondWith(fromCache(event.request, pathname));
  else if (mode === "navigate") event.respondWith(fromNetwork(event.request));
});

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openTable(event.notification)));
worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));

/**
 * Which of the kept pages this is, in whatever language.
 * @param {string} path
 */
function pageOf(path) {
  return RELEASE.pages.find((page) => page === path || page === path.replace(/^\/[a-z]{2,3}(?=\/)/, ""));
}

async function install() {
  const cache = await caches.open(RELEASE.name);
  await cache.addAll([...RELEASE.pages.map((page) => RELEASE.prefix + page), ...RELEASE.files]);
  await worker.skipWaiting();
}

async function activate() {
  // The release before stays, since a page that is still open may ask for its files.
  const older = (await caches.keys()).filter((name) => name !== RELEASE.name);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A page is the same whatever its query, which its island reads for itself.
 * @param {Request} request
 * @param {string} path
 */
async function fromCache(request, path) {
  const cacheName = path.startsWith("/pkg/") ? undefined : RELEASE.name;
  const match = (/** @type {string} */ address) => caches.match(address, { cacheName, ignoreVary: true });
  // With no network, a page that is kept in another language is better than none.
  const instead = async () => (await match(RELEASE.prefix + pageOf(path))) ?? Response.error();
  return (await match(path)) ?? fetch(request).catch(instead);
}

/** @param {Request} request */
function fromNetwork(request) {
  return fetch(request).catch(() => fromCache(request, `${RELEASE.prefix}/offline`));
}

/**
 * A table has one tag, so a newer notice takes the place of an older one.
 * @param {{ title: string, body: string, path: string, tag: string, waiting: number }} notice
 */
async function notify({ title, body, path, tag, waiting }) {
  const options = { body, tag, data: path, icon: "/icon-192.png", renotify: true };
  await worker.registration.showNotification(title, options);
  await worker.navigator.setAppBadge?.(waiting);
}

/** @param {Notification} notification */
async function openTable(notification) {
  notification.close();
  const pages = await worker.clients.matchAll({ type: "window" });
  const page = pages.find(({ url }) => new URL(url).pathname === notification.tag);
  await (page ? page.focus() : worker.clients.openWindow(notification.data));
}

/**
 * A browser may replace its subscription while no page is open to tell the server.
 * @param {PushSubscriptionChangeEvent} event
 */
async function resubscribe({ newSubscription, oldSubscription }) {
  const subscription =
    newSubscription ?? (await worker.registration.pushManager.subscribe(oldSubscription?.options));
  const headers = { "content-type": "application/json" };
  await fetch("/api/subscribe", { method: "POST", headers, body: JSON.stringify({ subscription }) });
}
