// The database with the second copy of localStorage. It is read while the game loads.
(() => {
  /** @typedef {{ key: string, value?: string, stamp: number }} Item */
  const LONGEST_WAIT_MS = 1000;
  /** Browsers write localStorage to disk within minutes, and a removal needs no copy after that. */
  const REMOVALS_KEPT_MS = 3_600_000;

  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  /** @type {Item[] | undefined} */
  let lost;
  /** @type {Item[]} */
  const batch = [];

  /** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => {
        resolve(request.result);
      };
      request.onerror = () => {
        reject(request.error ?? new Error());
      };
    });

  async function open() {
    const request = indexedDB.open("freecell-copy", 1);
    request.onupgradeneeded = () => {
      const items = request.result.createObjectStore("items", { keyPath: "key" });
      items.createIndex("stamp", "stamp");
      items.createIndex("removed", "removed");
    };
    const opened = await result(request);
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      database = undefined;
    };
    return opened;
  }

  /** @param {IDBTransactionMode} mode */
  const items = async (mode) =>
    (await (database ??= open())).transaction("items", mode).objectStore("items");

  async function read() {
    const stamp = Number(localStorage.getItem("freecell:copied")) || 0;
    /** @type {IDBRequest<Item[]>} */
    const later = (await items("readonly"))
      .index("stamp")
      .getAll(IDBKeyRange.lowerBound(stamp, true));
    return result(later);
  }

  async function dropOldRemovals() {
    const store = await items("readwrite");
    const old = IDBKeyRange.upperBound(Date.now() - REMOVALS_KEPT_MS);
    for (const key of await result(store.index("removed").getAllKeys(old))) store.delete(key);
  }

  /** @param {Item[]} changes */
  async function write(changes) {
    const store = await items("readwrite");
    for (const item of changes) {
      store.put(item.value === undefined ? { ...item, removed: item.stamp } : item);
    }
    store.transaction.commit();
  }

  /**
   * Safari drops connections unannounced, so a failure gets a new one. After a second failure the
   * game is still saved in localStorage.
   * @template T @param {() => Promise<T>} work
   */
  function attempt(work) {
    const close = () => (database = undefined);
    return work()
      .catch(() => {
        close();
        return work();
      })
      .catch(close);
  }

  const reading = attempt(read).then((found) => (lost = found ?? []));
  setTimeout(() => void attempt(dropOldRemovals), 5000);

  Object.assign(window, {
    freecellCopy: {
      /** @param {() => void} call */
      whenRead(call) {
        const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
        void Promise.race([reading, patience]).then(call);
      },
      /** The items that are later than localStorage, once. Nothing until they have been read. */
      takeLost: () => lost?.splice(0),
      /** @param {string} key @param {string | undefined} value @param {number} stamp */
      add(key, value, stamp) {
        batch.push({ key, value, stamp });
      },
      commit() {
        const changes = batch.splice(0);
        if (changes.length > 0) void attempt(() => write(changes));
      },
    },
  });
})();
