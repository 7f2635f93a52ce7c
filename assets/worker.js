// Runs the solver off the page's thread: a string is for the coach, and `{ deal }` for the dealer.
// The build puts wasm-bindgen's loader above this.
(() => {
  /** @type {Searcher | undefined} */
  let searcher;
  /** Only the latest request matters. @type {string | undefined} */
  let request;
  let isWorking = false;
  // Unlike a timer, a message to itself has no delay, and still lets the page's messages in.
  const turn = new MessageChannel();
  const loaded = wasm_bindgen({ module_or_path: "freecell-worker_bg.wasm" });

  function fail() {
    postMessage("failed");
    close();
  }

  function work() {
    if (!searcher) return;
    if (request !== undefined) searcher.ask(request);
    request = undefined;
    const reply = searcher.work();
    if (reply !== undefined) postMessage(reply);
    isWorking = searcher.isBusy();
    if (isWorking) turn.port2.postMessage(null);
  }

  /** @param {string} text */
  async function deal(text) {
    await loaded;
    const plan = wasm_bindgen.deal(text);
    if (plan === undefined) fail();
    else postMessage(plan);
  }

  turn.port1.onmessage = work;
  addEventListener("message", (/** @type {MessageEvent<string | { deal: string }>} */ event) => {
    if (typeof event.data === "string") {
      request = event.data;
      if (!isWorking) work();
    } else {
      deal(event.data.deal).catch(fail);
    }
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    fail();
  });

  loaded
    .then(() => {
      searcher = new wasm_bindgen.Searcher();
      work();
    })
    .catch(fail);
})();
