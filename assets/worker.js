// Runs the coach's desk off the page's thread. The build puts wasm-bindgen's loader above this.
(() => {
  /** @type {Desk | undefined} */
  let desk;
  /** Only the latest request matters. @type {string | undefined} */
  let request;
  let isWorking = false;
  // Unlike a timer, a message to itself has no delay, and still lets the page's messages in.
  const turn = new MessageChannel();

  function fail() {
    postMessage("failed");
    close();
  }

  function work() {
    if (!desk) return;
    if (request !== undefined) desk.ask(request);
    request = undefined;
    const reply = desk.work();
    if (reply !== undefined) postMessage(reply);
    isWorking = desk.isBusy();
    if (isWorking) turn.port2.postMessage(null);
  }

  turn.port1.onmessage = work;
  addEventListener("message", (/** @type {MessageEvent<string>} */ event) => {
    request = event.data;
    if (!isWorking) work();
  });
  addEventListener("error", (event) => {
    event.preventDefault();
    fail();
  });

  wasm_bindgen({ module_or_path: "freecell-worker_bg.wasm" })
    .then(() => {
      desk = new wasm_bindgen.Desk();
      work();
    })
    .catch(fail);
})();
