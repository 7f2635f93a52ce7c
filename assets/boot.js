// Runs before the game loads, and speaks for it when it cannot.
(() => {
  const root = document.documentElement;

  try {
    // Set before the first paint, so that a chosen theme or language never flashes.
    const owner = localStorage.getItem("freecell:owner") ?? "";
    for (const name of ["theme", "felt", "language"]) {
      const word = localStorage.getItem(`freecell${owner}:setting:${name}`);
      if (word) root.dataset[name] = word;
    }
    // A racer must not be shown their own game while the tables' chunk loads.
    if (sessionStorage.getItem("freecell:race")) root.dataset.race = "awaited";
  } catch {
    // The game itself reports blocked storage.
  }

  // Without it the cards have no colour. All else that the game needs is older.
  const isTooOld = !CSS.supports("color", "light-dark(red, red)");
  if (isTooOld) root.dataset.state = "too-old";

  /** @param {"not-loaded" | "crashed"} state @param {unknown} details */
  function fail(state, details) {
    if (isTooOld || root.dataset.state === "crashed") return;
    root.dataset.state = state;
    // An open dialog would cover the message and make its button inert.
    document.querySelector("dialog")?.remove();
    const note = document.getElementById("failure-details");
    if (note) note.textContent = String(details);
  }

  /** Once the game runs, only its own traps are fatal. @param {unknown} error */
  function onError(error) {
    if (root.dataset.state !== "started") fail("not-loaded", error);
    else if (error instanceof WebAssembly.RuntimeError) fail("crashed", error);
  }

  addEventListener("error", (event) => {
    onError(event.error ?? event.message);
  });
  addEventListener("unhandledrejection", (event) => {
    onError(event.reason);
  });
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.id === "reload") location.reload();
  });

  Object.assign(window, {
    freecellBoot: {
      started() {
        if (!isTooOld) root.dataset.state = "started";
      },
      /** @param {string} details */
      crashed(details) {
        fail("crashed", details);
      },
    },
  });
})();
