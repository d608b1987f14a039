// Keeps one whole version of the page, so that it starts with no network.
//
// Each build has its own VERSION. When the browser sees that this file has changed, it fetches the
// new version's files in the background, and uses them once every tab of the old one has closed.

import { unpack } from "./page/unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The page says in this file's address which of the two modules its browser runs. */
const MODULE = worker.location.search === "?asyncify" ? ASYNCIFY_MODULE : JSPI_MODULE;
/** Another copy of Dosette on the same site has caches of its own, which must be left alone. */
const PREFIX = `dosette ${worker.registration.scope} `;
const CACHE = `${PREFIX}${VERSION} ${MODULE}`;

async function fillCache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file.replace("index.html", "./"), { cache: "no-cache" })));
  // The module's name changes with its content, so the copy that the page has just fetched will do.
  await cache.put(MODULE, unpack(await fetch(MODULE, { cache: "force-cache" })));
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
