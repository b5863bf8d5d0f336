// Keeps one release's pages and files, so that everything but tables works with no network.

/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const { pathname } = new URL(url);
  const kept = RELEASE.paths.includes(pathname) || pathname.startsWith("/pkg/");
  if (method === "GET" && kept) event.respondWith(fromCache(event.request, pathname));
  else if (mode === "navigate") event.respondWith(fromNetwork(event.request));
});

async function install() {
  const cache = await caches.open(RELEASE.name);
  await cache.addAll(RELEASE.paths);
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
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {Request} request */
function fromNetwork(request) {
  return fetch(request).catch(() => fromCache(request, "/offline"));
}
