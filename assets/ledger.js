// Keeps the statistics' lines in IndexedDB, where they cannot crowd out saved games. A book is a set
// of lines and knows nothing of their meaning, which is in crates/records.

/** @param {string} tag Tells an account's books from the browser's own, whose tag is empty. */
function freecellBook(tag) {
  /** Lines wait here on their way, since only localStorage has written by the time it returns. */
  const WAITING = `freecell${tag}:facts:`;
  let unstored = "";

  /**
   * Runs one transaction, and gives its request's result once it has been committed.
   * @template T
   * @param {(store: IDBObjectStore) => IDBRequest<T> | undefined} work
   * @returns {Promise<T | undefined>}
   */
  function transact(work) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open(`freecell-statistics${tag}`, 1);
      /** @param {DOMException | null} error */
      const fail = (error) => {
        reject(error ?? new Error("The browser refused."));
      };
      opening.onupgradeneeded = () => opening.result.createObjectStore("facts");
      opening.onerror = () => {
        fail(opening.error);
      };
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("facts", "readwrite");
        const request = work(transaction.objectStore("facts"));
        transaction.oncomplete = () => {
          resolve(request?.result);
        };
        transaction.onabort = () => {
          fail(transaction.error);
        };
        opening.result.close();
      };
    });
  }

  /** Lines lie in buckets by how they begin, so adding one rewrites little. @param {string} text */
  function merge(text, removes = false) {
    /** @type {Map<string, string[]>} */
    const buckets = new Map();
    for (const line of text.split("\n").filter(Boolean)) {
      const key = line.slice(0, 2);
      if (!buckets.get(key)?.push(line)) buckets.set(key, [line]);
    }
    return transact((store) => {
      for (const [key, lines] of buckets) {
        const known = store.get(key);
        known.onsuccess = () => {
          const earlier = known.result === undefined ? [] : String(known.result).split("\n");
          const all = new Set([...earlier, ...lines]);
          if (removes) for (const line of lines) all.delete(line);
          if (all.size) store.put([...all].join("\n"), key);
          else store.delete(key);
        };
      }
      return undefined;
    });
  }

  async function settle() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(WAITING));
    const taken = unstored;
    await merge(taken + keys.map((key) => localStorage.getItem(key)).join("\n"));
    unstored = unstored.replace(taken, "");
    for (const key of keys) localStorage.removeItem(key);
  }

  return {
    /** @param {string} lines */
    add(lines) {
      try {
        localStorage.setItem(WAITING + String(Math.random()), lines);
      } catch {
        unstored += lines;
      }
      // The lines go on waiting, and the next reading reports the failure.
      settle().catch(() => undefined);
    },
    merge,
    async read() {
      await settle();
      return (await transact((store) => store.getAll()))?.join("\n");
    },
    async clear() {
      await settle();
      await transact((store) => store.clear());
    },
  };
}

Object.assign(window, { freecellLedger: freecellBook("") });
