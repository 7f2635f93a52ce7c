// The site's own files: fetching them, keeping them for offline use, and noticing a new build.
(() => {
  const STALLED_AFTER_MS = 15_000;
  const BUILD_CHECK_MS = 5000;
  const root = document.documentElement;
  const ignore = () => undefined;

  /** @type {Set<AbortController>} */
  const downloads = new Set();
  /** @type {Set<string>} */
  const asked = new Set();
  /** @type {number | undefined} */
  let stallTimer;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** The downloads share one timer, since on a slow link a file may have to wait for another. */
  function restartStallTimer() {
    window.clearTimeout(stallTimer);
    stallTimer = window.setTimeout(() => {
      for (const download of downloads) download.abort(new Error("The download has stalled."));
    }, STALLED_AFTER_MS);
  }

  /** Like `fetch`, but it fails, or its body does, once nothing comes. @param {string | URL} address */
  function fetchFile(address) {
    // A second try skips the browser's cache, where it would wait for any request that is stuck.
    const cache = asked.has(String(address)) ? "reload" : "default";
    asked.add(String(address));
    const download = new AbortController();
    downloads.add(download);
    restartStallTimer();
    const response = fetch(address, { cache, signal: download.signal });
    // The caller gets the browser's own response, for which it caches compiled code.
    void response
      .then((original) => watch(original.clone()))
      .catch(ignore)
      .then(() => downloads.delete(download));
    return response;
  }

  /** @param {Response} response */
  async function watch(response) {
    if (!response.body) return;
    const reader = response.body.getReader();
    do restartStallTimer();
    while (!(await reader.read()).done);
  }

  /** The service worker leaves this request to the host. */
  async function isBuildOutdated() {
    try {
      const signal = AbortSignal.timeout(BUILD_CHECK_MS);
      const response = await fetch("index.html", { cache: "no-store", signal });
      const build = /<html[^>]* data-build="?([0-9a-f]{16})\b/.exec(await response.text())?.[1];
      return response.ok && build !== undefined && build !== root.dataset.build;
    } catch {
      return false;
    }
  }

  /** The service worker keeps the language that its address names. */
  function register() {
    navigator.serviceWorker
      .register(`service-worker.js?${root.lang}`)
      .then((latest) => {
        registration = latest;
        latest.active?.postMessage(root.dataset.build);
      })
      .catch(ignore);
  }

  function keepForOffline() {
    // Plain HTTP on a network has no service worker.
    if (!("serviceWorker" in navigator)) return;
    register();
    addEventListener("freecell-language", register);
  }

  async function reloadLatest() {
    try {
      const latest = await navigator.serviceWorker.getRegistration();
      await latest?.update();
      while (latest?.installing ?? latest?.waiting) {
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    } catch {
      // With no service worker, a reload alone brings the latest.
    }
    location.reload();
  }

  // An installed game may stay open for weeks without a load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(ignore);
  });

  Object.assign(window, {
    freecellFiles: { fetch: fetchFile, isBuildOutdated, keepForOffline, reloadLatest },
  });
})();
