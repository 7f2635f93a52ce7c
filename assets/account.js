// An account's requests and books. Only tables.html has this.
(() => {
  /** Browsers allow 64 KB for all the requests that outlive their page. */
  const KEEPALIVE_BYTES = 60_000;
  /** @type {Map<string, ReturnType<typeof freecellBook>>} */
  const books = new Map();

  /** @param {string} tag */
  function book(tag) {
    const opened = books.get(tag) ?? freecellBook(tag);
    books.set(tag, opened);
    return opened;
  }

  Object.assign(window, {
    freecellAccount: {
      book,
      /** The game then writes to all of these, and reads the first. @param {string[]} tags */
      useBooks(tags) {
        const all = tags.map(book);
        const freecellLedger = {
          /** @param {string} lines */
          add(lines) {
            for (const each of all) each.add(lines);
          },
          /** @param {string} lines */
          merge: (lines) => Promise.all(all.map((each) => each.merge(lines))),
          read: () => all[0].read(),
          clear: () => Promise.all(all.map((each) => each.clear())),
        };
        Object.assign(window, { freecellLedger });
      },
      /**
       * Gives the reply's status, a space, and its text.
       * @param {string} path @param {string} header @param {string} account @param {string} body
       * @param {number} seconds
       */
      async post(path, header, account, body, seconds) {
        const response = await fetch(path, {
          method: "POST",
          headers: { "content-type": "application/json", [header]: account },
          body,
          keepalive: body.length < KEEPALIVE_BYTES,
          signal: AbortSignal.timeout(seconds * 1000),
        });
        return `${response.status} ${await response.text()}`;
      },
    },
  });
})();
