/** @import { Build, ServiceWorkerScope } from "./types.d.ts" */

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** Other sites may share this host, and so its caches. */
const PREFIX = `fifteens ${home} `;
const MANIFEST = "manifest.json";

/**
 * Keep one whole build, and serve the app from it. A build takes over only when all of it is here.
 * @param {Build} build
 */
function serve(build) {
  worker.addEventListener("install", (event) => {
    event.waitUntil(keep(build).then(() => worker.skipWaiting()));
  });
  worker.addEventListener("activate", (event) => {
    event.waitUntil(forgetOldBuilds(build).then(() => worker.clients.claim()));
  });
  worker.addEventListener("message", (event) => {
    const kept = keep(build, event.data.language).catch(() => {}); // Offline, most likely.
    event.waitUntil(kept.then(() => event.source.postMessage({ build: build.id })));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const address = request.url.replace(/[?#].*/, "");
    if (request.method !== "GET" || !address.startsWith(home)) return;
    const path = address.slice(home.length);
    const cacheName = PREFIX + build.id;
    /** @param {Response | undefined} kept */
    const orFetch = (kept) => kept ?? fetch(request);
    if (path === "" || path === "index.html") {
      event.respondWith(caches.match(home, { cacheName }).then(orFetch));
      event.waitUntil(keep(build).catch(() => {})); // In case something has emptied the cache.
    } else if (path === MANIFEST) {
      event.respondWith(caches.match(address, { cacheName }).then(orFetch));
    } else if (path.startsWith("assets/")) {
      event.respondWith(caches.match(address, { ignoreVary: true }).then(orFetch));
    }
  });
}

/**
 * @param {Build} build
 * @param {string} [language] kept from now on, by this build and by later ones
 */
async function keep(build, language) {
  const cache = await caches.open(PREFIX + build.id);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  /** @type {(path: string, get: (address: string) => Promise<Response>) => Promise<void>} */
  const add = async (path, get) => {
    if (!kept.has(home + path)) await cache.put(home + path, await get(home + path));
  };
  const assets = { ...build.assets };
  for (const [tag, own] of Object.entries(build.languages)) {
    const mark = `languages/${tag}`;
    if (tag !== language && !(await caches.match(home + mark))) continue;
    await add(mark, async () => new Response(tag));
    Object.assign(assets, own);
  }
  await Promise.all([
    ...Object.entries(assets).map(([path, hash]) => add(path, (at) => asset(at, hash))),
    add(MANIFEST, (at) => fresh(at, "application/json", "")),
  ]);
  // Last, so that a cache with a page in it is whole.
  await add("", (at) => fresh(at, "text/html; charset=utf-8", build.id));
}

/**
 * An asset's name stands for its contents, so a copy from an earlier build will do.
 * @param {string} address
 * @param {string} integrity
 */
async function asset(address, integrity) {
  return (
    (await caches.match(address, { ignoreVary: true })) ??
    fetch(address, { integrity, cache: "force-cache" }).catch(() =>
      fetch(address, { integrity, cache: "reload" }),
    )
  );
}

/**
 * A file whose name never changes. It is not checked by hash, since some hosts add to a page.
 * @param {string} address
 * @param {string} type
 * @param {string} mark text that only this build's copy has
 */
async function fresh(address, type, mark) {
  const response = await fetch(address, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(mark)) throw new Error(`${address} is not of this build.`);
  return new Response(text, { headers: { "content-type": type } });
}

/**
 * The last whole build stays too, for a page that was loading it as this one took over.
 * @param {Build} build
 */
async function forgetOldBuilds(build) {
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(PREFIX) && name !== PREFIX + build.id);
  const pages = await Promise.all(others.map((cacheName) => caches.match(home, { cacheName })));
  const previous = others.filter((_, at) => pages[at]).pop();
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
}

export default serve;
