// Fetches the player's language, and writes its messages as crates/catalogue has compiled them.
(() => {
  /** @typedef {{ firstDay: number }} Week */
  const TAGS = "THE_TAGS".split(" ");
  const root = document.documentElement;
  /** @type {Map<string, Promise<Part[]>>} */
  const files = new Map();
  let parts = ["first"];
  let choice = root.dataset.language;
  /** The parts of the shown catalogue. Each has 0 where the other has the message. @type {Part[][]} */
  let shown = [];
  /** Its tag, with the player's region if the browser names one. */
  let locale = "en";
  /** @type {Intl.NumberFormat | undefined} */
  let numbers;
  /** @type {Intl.PluralRules | undefined} */
  let plurals;

  /** Whether two tags have the same language and script. @param {string} tag */
  const isLike = (tag) => (/** @type {string} */ other) => {
    try {
      const [one, two] = [tag, other].map((each) => new Intl.Locale(each).maximize());
      return one.language === two.language && one.script === two.script;
    } catch {
      // Some systems report a tag that is not well formed.
      return false;
    }
  };

  /** @param {string} [tag] */
  const offered = (tag = "") => (TAGS.includes(tag) ? tag : TAGS.find(isLike(tag)));
  const wanted = () => [choice, ...navigator.languages].map(offered).find(Boolean) ?? "en";

  /** @param {string} tag */
  function fetchParts(tag) {
    const fetched = parts.map((part) => {
      const name = `words-${tag}-${part}-THE_HASH.json`;
      const file = files.get(name) ?? fetch(name).then(read);
      files.set(name, file);
      file.catch(() => files.delete(name));
      return file;
    });
    return Promise.all(fetched);
  }

  /** @param {Response} response */
  function read(response) {
    if (!response.ok) throw new Error(`${String(response.status)} ${response.url}`);
    return /** @type {Promise<Part[]>} */ (response.json());
  }

  async function load() {
    const [tag, asked] = [wanted(), parts];
    try {
      const { lang, fetched } = await fetchParts(tag).then(
        (fetched) => ({ lang: tag, fetched }),
        async () => ({ lang: "en", fetched: await fetchParts("en") }),
      );
      if (tag === wanted() && asked === parts) show(lang, fetched);
      else await load();
    } finally {
      root.dataset.catalogue = wanted();
      dispatchEvent(new Event("freecell-language"));
    }
  }

  /** @param {string} tag @param {Part[][]} fetched */
  function show(tag, fetched) {
    // Even the same value would restyle every card.
    if (root.lang !== tag) root.lang = tag;
    shown = fetched;
    locale = navigator.languages.find(isLike(tag)) ?? tag;
    numbers = plurals = undefined;
    for (const element of document.querySelectorAll("[data-message]")) {
      element.textContent = write(Number(element.getAttribute("data-message")), []);
    }
  }

  /** @param {number} message @param {(string | number)[]} values */
  function write(message, values) {
    /** @param {Part} [part] @returns {string} */
    function text(part = "") {
      if (typeof part === "string") return part;
      if (Array.isArray(part)) return part.map(text).join("");
      const value = values[typeof part === "number" ? part : part.by];
      if (typeof part === "number") {
        return typeof value === "string"
          ? value
          : (numbers ??= new Intl.NumberFormat(locale)).format(value);
      }
      const form = (plurals ??= new Intl.PluralRules(locale)).select(Number(value));
      return text(part.of[value] ?? part.of[form] ?? part.of["*"]);
    }
    return text(shown.find((part) => part[message])?.[message]);
  }

  /** @type {(json: string) => unknown} */
  const parse = JSON.parse;

  // If not even English comes, the start-up screen reports the rejection.
  addEventListener("DOMContentLoaded", () => void load());
  fetchParts(wanted()).catch(() => undefined);
  addEventListener("freecell-started", () => {
    parts = ["first", "later"];
    void load();
  });

  Object.assign(window, {
    freecellWords: {
      write,
      /** @param {"NumberFormat"} name Or any other with `format`. @param {string} options @param {string} values */
      intl: (name, options, values) =>
        new Intl[name](locale, /** @type {object} */ (parse(options))).format(
          .../** @type {[number]} */ (parse(values)),
        ),
      firstWeekday() {
        // Browsers differ in how they tell it, and Firefox may not.
        /** @type {Intl.Locale & { weekInfo?: Week, getWeekInfo?: () => Week }} */
        const own = new Intl.Locale(locale);
        return (own.getWeekInfo?.() ?? own.weekInfo)?.firstDay ?? 1;
      },
      /** @param {string} tag */
      choose(tag) {
        choice = tag;
      },
      /** @param {(tag?: string) => void} done */
      load(done) {
        load().then(
          () => {
            done(root.lang);
          },
          () => {
            done();
          },
        );
      },
    },
  });
})();
