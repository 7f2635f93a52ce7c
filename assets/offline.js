// Starts the service worker once the board is playable, and again for another language, which it
// then keeps too. Plain HTTP on a network has none.
(() => {
  if (!("serviceWorker" in navigator)) return;
  const { dataset } = document.documentElement;
  const ignore = () => undefined;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  addEventListener("freecell-language", () => {
    if (dataset.state !== "started") return;
    navigator.serviceWorker
      .register(`service-worker.js?${String(dataset.catalogue)}`)
      .then((latest) => {
        registration = latest;
        latest.active?.postMessage(dataset.build);
      })
      .catch(ignore);
  });
  // An installed game may stay open for weeks without a load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration?.update().catch(ignore);
  });
})();
