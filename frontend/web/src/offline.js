// The service worker: keeps the page for use offline. tools/build.js puts VERSION and FILES before this.
//
// A new version waits until the old one's tabs have closed, so a page never gets another's files.
/* global VERSION, FILES */
const PREFIX = `silt ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function fill() {
    const cache = await caches.open(CACHE);
    await cache.addAll(FILES.map((file) => new Request(file, {cache: 'no-cache'})));
}

async function takeOver() {
    for (const name of await caches.keys())
        if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await self.clients.claim();
}

/**
 * The hand tracker is large, so it is kept only once it has been used.
 * @param {Request} request
 */
async function answer(request) {
    const cache = await caches.open(CACHE);
    const kept = await cache.match(request, {ignoreSearch: true, ignoreVary: true});
    if (kept) return kept;
    const response = await fetch(request);
    if (response.ok && request.url.startsWith(`${self.registration.scope}hands/`))
        cache.put(request, response.clone()).catch(() => undefined);
    return response;
}

self.addEventListener('install', (event) => event.waitUntil(fill()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
    if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
