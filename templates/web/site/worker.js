"use strict";
/* The site's service worker. The server always has the first word, so that a new day or a swapped
 * puzzle shows at once; the copies serve when it cannot be reached. */
/* exported keepOffline */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `gridpress:${scope}`;
const FIXED = ["index.html", "today.html", "icon-192.png", "app.webmanifest"];

/** Of the archive's pages, those that were opened last are kept. */
const MOST_COPIES = 100;

/** On a poor line, a copy is shown after this many milliseconds. */
const PATIENCE = 4000;

/**
 * Asks the server, and makes the copy agree with its answer.
 * @param {string} name
 */
async function refresh(name) {
  const response = await fetch(name, { cache: "no-cache", redirect: "follow" });
  const cache = await caches.open(CACHE);
  if (response.status === 404) await cache.delete(name);
  if (!response.ok) return response;
  // Some hosts redirect NAME.html to NAME, and a browser refuses to open a redirected copy.
  const plain = new Response(response.body, response);
  await cache.put(name, plain.clone()).catch(() => {});
  const copies = await cache.keys();
  const spare = copies.filter(({ url }) => !FIXED.includes(url.slice(scope.length)));
  await Promise.all(spare.slice(0, -MOST_COPIES).map((copy) => cache.delete(copy)));
  return plain;
}

/**
 * @param {string} name
 * @param {Promise<Response | undefined>} fresh undefined if the server cannot be reached
 */
async function answer(name, fresh) {
  const copy = await caches.match(name, { cacheName: CACHE });
  if (copy) {
    const response = await Promise.race([fresh, new Promise((end) => setTimeout(end, PATIENCE))]);
    return response && response.status < 500 ? response : copy;
  }
  return (await fresh) ?? (FIXED.includes(name) ? Response.error() : Response.redirect(scope));
}

/**
 * The site's own last line calls this. It changes with each new date, which is what makes browsers
 * install the worker again and so fetch the new pages.
 * @param {string[]} recent the pages to have ready
 */
function keepOffline(recent) {
  worker.addEventListener("install", (event) => {
    worker.skipWaiting();
    event.waitUntil(Promise.all([...recent, ...FIXED].map(refresh)));
  });
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("fetch", (event) => {
    const [address] = event.request.url.split(/[?#]/);
    const name = address.slice(scope.length) || "index.html";
    // The folder may hold a paper's own pages too.
    const isOwn = FIXED.includes(name) || /^\d{4}-\d\d[^/]*\.html$/.test(name);
    if (event.request.method !== "GET" || !address.startsWith(scope) || !isOwn) return;
    const fresh = refresh(name).catch(() => undefined);
    event.waitUntil(fresh);
    event.respondWith(answer(name, fresh));
  });
}
