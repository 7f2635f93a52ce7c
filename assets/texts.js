// Fetches the long texts once the board is playable, so that the first move need not wait for them.
(() => {
  const files = ["help.html", "keys.html"];
  /** @type {Promise<string[]> | undefined} */
  let texts;

  /** @param {string} file */
  async function fetchText(file) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  /** @param {number} index */
  async function freecellText(index) {
    try {
      return (await (texts ??= Promise.all(files.map(fetchText))))[index];
    } catch {
      texts = undefined;
      return "<p>This page could not be loaded. Check your connection, and open it again.</p>";
    }
  }
  addEventListener("TrunkApplicationStarted", () => void freecellText(0));
  Object.assign(window, { freecellText });
})();
