// The service worker. The build puts the list FILES before it.
// A file's name changes with its content, so only the page itself can be out of date.
/* global FILES */

const scope = /** @type {any} */ (self);
const ROOT = scope.registration.scope,
  CACHE = `gridwalk ${ROOT}`;
// @ts-expect-error The build defines it.
const addresses = new Set(FILES.map((/** @type {string} */ file) => new URL(file, ROOT).href));
const PATIENCE_MILLISECONDS = 4000;

/** The page is kept last, so that a kept page always has its files. */
async function install() {
  const cache = await caches.open(CACHE);
  for (const address of addresses) if (!(await cache.match(address))) await cache.add(address);
  await cache.add(new Request(ROOT, { cache: "no-cache" }));
  await scope.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== ROOT && !addresses.has(url)) await cache.delete(url);
  }
  await scope.clients.claim();
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** @param {Request} request */
async function latestPage(request) {
  const latest = fetch(request, { cache: "no-cache" });
  const inTime = await Promise.race([
    latest.catch(() => null),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MILLISECONDS)),
  ]);
  return inTime && inTime.status < 500 ? inTime : ((await kept(ROOT)) ?? latest);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event,
    { origin, pathname } = new URL(request.url);
  if ([ROOT, `${ROOT}index.html`].includes(origin + pathname)) {
    event.respondWith(latestPage(request));
  } else if (addresses.has(request.url)) {
    event.respondWith(kept(request.url).then((found) => found ?? fetch(request)));
  }
});
