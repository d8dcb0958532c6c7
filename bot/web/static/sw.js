// Serves the page's own files from the device, so that it loads with no network.
// The server puts `VERSION` and `FILES` above this line, so a new release is a new worker.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FAMILY = `alibi ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

async function install() {
  await (await caches.open(CACHE)).addAll(FILES);
  await worker.skipWaiting();
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  if (!event.request.url.endsWith("/session")) event.respondWith(answer(event.request));
});
