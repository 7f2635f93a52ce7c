// Fetches the player's language, and writes its messages as crates/message-compiler has compiled them.
(() => {
  const FILES = new Map(THE_LANGUAGES);
  const TAGS = [...FILES.keys()];
  const root = document.documentElement;
  /** @type {Map<string, Promise<Part[]>>} */
  const downloads = new Map();
  let choice = root.dataset.language;
  /** The messages of the language that is shown. @type {Part[] | undefined} */
  let shown;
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
  async function download(tag) {
    const response = await freecellFiles.fetch(String(FILES.get(tag)));
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    /** @type {unknown} */
    const messages = await response.json();
    return /** @type {Part[]} */ (messages);
  }

  /** Each language is fetched once, unless that fails. @param {string} tag */
  function messagesOf(tag) {
    const messages = downloads.get(tag) ?? download(tag);
    downloads.set(tag, messages);
    messages.catch(() => downloads.delete(tag));
    return messages;
  }

  /** Fails only if no language at all can be shown. @returns {Promise<void>} */
  async function load() {
    const tag = wanted();
    let messages;
    try {
      messages = await messagesOf(tag);
    } catch (error) {
      if (!shown && tag === "en") throw error;
    } finally {
      // The start screen's messages were hidden, so that their English would not flash.
      root.dataset.words = "settled";
    }
    if (tag !== wanted()) return load();
    if (messages) show(tag, messages);
    else if (!shown) showIfFirst("en", await messagesOf("en"));
  }

  /** Another language may have come meanwhile. @param {string} tag @param {Part[]} messages */
  function showIfFirst(tag, messages) {
    if (!shown) show(tag, messages);
  }

  /** @param {string} tag @param {Part[]} messages */
  function show(tag, messages) {
    if (messages === shown) return;
    shown = messages;
    // Even the same value would restyle every card.
    if (root.lang !== tag) root.lang = tag;
    locale = navigator.languages.find(isLike(tag)) ?? tag;
    numbers = undefined;
    plurals = undefined;
    for (const element of document.querySelectorAll("[data-message]")) {
      element.textContent = write(Number(element.getAttribute("data-message")), []);
    }
    dispatchEvent(new Event("freecell-language"));
  }

  /** @param {number} message @param {(string | number)[]} values */
  function write(message, values) {
    /** @param {Part} [part] @returns {string} */
    function text(part = "") {
      if (typeof part === "string") return part;
      if (Array.isArray(part)) return part.map(text).join("");
      const value = values[typeof part === "number" ? part : part.by];
      if (typeof part === "number") {
        if (typeof value === "string") return value;
        numbers ??= new Intl.NumberFormat(locale);
        return numbers.format(value);
      }
      plurals ??= new Intl.PluralRules(locale);
      const form = plurals.select(Number(value));
      return text(part.of[value] ?? part.of[form] ?? part.of["*"]);
    }
    return text(shown?.[message]);
  }

  // If not even English comes, the start screen reports the rejection.
  addEventListener("DOMContentLoaded", () => void load());
  // The download need not wait for the rest of the document.
  void messagesOf(wanted());

  Object.assign(window, {
    freecellWords: {
      write,
      locale: () => locale,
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
