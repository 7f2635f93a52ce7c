// Starts the service worker once the board is playable. Plain HTTP on a network has none.
addEventListener("freecell-started", () => {
  if (!("serviceWorker" in navigator)) return;
  const ignore = () => undefined;
  navigator.serviceWorker
    .register("service-worker.js")
    .then((registration) => {
      registration.active?.postMessage(document.documentElement.dataset.build);
      // An installed game may stay open for weeks without a load.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden && navigator.onLine) registration.update().catch(ignore);
      });
    })
    .catch(ignore);
});
