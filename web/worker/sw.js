// Serves the game from a cache. A new version waits until the player asks for it, or until every
// tab is closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies under other paths of the same host have caches of their own.
const FAMILY = `piecebox ${worker.registration.scope} `;
// build.sh puts the page's checksum here.
const CACHE = `${FAMILY}BUILD_CHECKSUM`;
const FILES = ["index.html", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"];

async function fillCache() {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
    await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
  }
}

async function dropOlderCaches() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname === worker.registration.scope ? "index.html" : request;
  return (await caches.match(file, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderCaches()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
