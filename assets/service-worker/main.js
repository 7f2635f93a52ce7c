// Serves one whole build from a cache. Every file but the pages is named after its contents, so an
// open page can never be handed a file of another build. docs/hosting.md has the life cycle.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole origin, which may host this game under several paths.
const PREFIX = `freecell ${scope} `;
const CACHE = PREFIX + BUILD;

// The page names its language as it registers this, and the updates keep that address.
const LANGUAGES = ["en", location.search.slice(1)];

/** @param {string} name */
function isWanted(name) {
  const language = /^words-(.+)-\w+\.json$/.exec(name)?.[1];
  return !language || LANGUAGES.includes(language);
}

/** Fails unless the host has every file of this build, as it may not while it is being updated. */
async function install() {
  const cache = await caches.open(CACHE);
  const pages = ["index.html", "tables.html"].map((name) =>
    preferringCached((mode) => keepPage(cache, scope + name, mode)),
  );
  await Promise.all(pages);
  const files = FILES.filter(([name]) => isWanted(name)).map(([name, integrity]) =>
    preferringCached((mode) => cache.add(new Request(name, { integrity, cache: mode }))),
  );
  await Promise.all(files);
  await worker.skipWaiting();
}

/**
 * The page has just fetched most files. Each is checked, so the browser's copy serves whatever its
 * age, and the host is asked again only if that copy is wrong.
 * @param {(mode: RequestCache) => Promise<void>} keep
 */
function preferringCached(keep) {
  return keep("force-cache").catch(() => keep("reload"));
}

/** @param {Cache} cache @param {string} address @param {RequestCache} mode */
async function keepPage(cache, address, mode) {
  const response = await fetch(address, { cache: mode });
  const text = await response.text();
  if (!text.includes(BUILD)) throw new Error(`${address} is another build's.`);
  // A response that was redirected could not answer a navigation.
  await cache.put(address, new Response(text, response));
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const key = scope + (name || "index.html");
  const own = await caches.match(key, { cacheName: CACHE, ignoreVary: true });
  if (own || request.mode === "navigate") return own ?? fetch(request);
  return (await caches.match(key, { ignoreVary: true })) ?? fetch(request);
}

/** Other builds go once the only open page is of this one. @param {unknown} buildOfPage */
async function dropOtherBuilds(buildOfPage) {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await worker.clients.matchAll();
  const { installing, waiting } = worker.registration;
  if (buildOfPage !== BUILD || pages.length > 1 || installing || waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => {
  event.waitUntil(install());
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("message", (event) => {
  event.waitUntil(dropOtherBuilds(event.data));
});
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const name = url.slice(scope.length).split(/[?#]/)[0];
  const isOurs =
    mode === "navigate"
      ? /^(index\.html|tables\.html)?$/
      : /^[\w-]+\.(js|wasm|svg|png|webmanifest)$|^words-/;
  if (method === "GET" && url.startsWith(scope) && isOurs.test(name)) {
    event.respondWith(answer(event.request, name));
  }
});
