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

  // Without `light-dark` the cards have no colour. All else that the game needs is older.
  if (!CSS.supports("color", "light-dark(red, red)")) root.dataset.state = "too-old";
  else if (!("WebAssembly" in window)) root.dataset.state = "no-wasm";
  const cannotRun = root.dataset.state !== undefined;

  /** @param {"not-loaded" | "crashed"} state @param {unknown} details */
  function fail(state, details) {
    if (cannotRun || root.dataset.state === "crashed") return;
    root.dataset.state = state;
    // An open dialog would cover the message and make its button inert.
    document.querySelector("dialog")?.remove();
    const note = document.getElementById("failure-details");
    if (note) note.textContent = String(details);
  }

  /** Any other error may be that of a third party's script. @param {unknown} error */
  function failOnTrap(error) {
    if (!cannotRun && error instanceof WebAssembly.RuntimeError) fail("crashed", error);
  }

  addEventListener("error", (event) => {
    failOnTrap(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    failOnTrap(event.reason);
  });
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.id === "reload") location.reload();
  });

  Object.assign(window, {
    freecellBoot: {
      started() {
        if (!cannotRun) root.dataset.state = "started";
      },
      /** @param {unknown} error */
      notLoaded(error) {
        if (root.dataset.state !== "started") fail("not-loaded", error);
      },
      /** @param {string} details */
      crashed(details) {
        fail("crashed", details);
      },
    },
  });
})();
