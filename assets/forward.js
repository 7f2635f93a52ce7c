// tables.html, which invitations and bookmarks carry, leads to the page with the same fragment.
(() => {
  const page = new URL(".", location.href).href;
  const forward = () => {
    location.replace(page + location.search + location.hash);
  };
  const hasServiceWorker = "serviceWorker" in navigator && navigator.serviceWorker.controller;
  if (document.referrer.startsWith(page) && !hasServiceWorker) {
    // An older page sent the player here. While the browser's cache holds it, it would again.
    fetch(page + location.search, { cache: "reload" })
      .then((response) => response.blob())
      .then(forward, forward);
  } else {
    forward();
  }
})();
