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
  const language = /^words-(.+)-(first|later)-/.exec(name)?.[1];
  return !language || LANGUAGES.includes(language);
}

/** Fails unless the host has every file of this build, as it may not while it is being updated. */
async function install() {
  const pages = await Promise.all([scope, `${scope}tables.html`].map(fetchPage));
  const cache = await caches.open(CACHE);
  const files = FILES.filter(([name]) => isWanted(name));
  await cache.addAll(files.map(([name, integrity]) => new Request(name, { integrity })));
  await Promise.all(pages.map(({ address, page }) => cache.put(address, page)));
  await worker.skipWaiting();
}

/** @param {string} address */
async function fetchPage(address) {
  const response = await fetch(address, { cache: "reload" });
  const text = await response.text();
  if (!text.includes(BUILD)) throw new Error(`${address} is another build's.`);
  // A response that was redirected could not answer a navigation.
  return { address, page: new Response(text, response) };
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const key = scope + name.replace("index.html", "");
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
  // A page of an older build may still be open, and ask for its help as .txt.
  const isOurs =
    mode === "navigate"
      ? /^(index\.html|tables\.html)?$/
      : /^[\w-]+\.(js|wasm|svg|png|txt|webmanifest)$|^words-/;
  if (method === "GET" && url.startsWith(scope) && isOurs.test(name)) {
    event.respondWith(answer(event.request, name));
  }
});
