// Fetches the player's language, and writes its messages as crates/message-compiler has compiled them.
(() => {
  const FILES = new Map(THE_LANGUAGES);
  const TAGS = [...FILES.keys()];
  const root = document.documentElement;
  /** @type {Map<string, Promise<Part[]>>} */
  const downloads = new Map();
  /** Each language has two files, and only the chunks need the second. */
  let filesNeeded = 1;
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

  /** Someone whose language is not offered still has their own dates, unless they choose another. */
  function dateLocale() {
    const own = navigator.languages[0];
    const isWellFormed = isLike(own)(own);
    return !offered(choice) && !offered(own) && isWellFormed ? own : locale;
  }

  /** @param {string} file */
  async function download(file) {
    const response = await freecellFiles.fetch(file);
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    /** @type {unknown} */
    const messages = await response.json();
    return /** @type {Part[]} */ (messages);
  }

  /** Each file is fetched once, unless that fails. @param {string} tag */
  async function messagesOf(tag) {
    const parts = (FILES.get(tag) ?? []).slice(0, filesNeeded).map((file) => {
      const part = downloads.get(file) ?? download(file);
      downloads.set(file, part);
      part.catch(() => downloads.delete(file));
      return part;
    });
    return (await Promise.all(parts)).flat();
  }

  /** Fails only if no language at all can be shown. @returns {Promise<void>} */
  async function load() {
    const [tag, files] = [wanted(), filesNeeded];
    let messages;
    try {
      messages = await messagesOf(tag);
    } catch (error) {
      if (!shown && tag === "en") throw error;
    } finally {
      // The start screen's messages were hidden, so that their English would not flash.
      root.dataset.words = "settled";
    }
    if (tag !== wanted() || files !== filesNeeded) return load();
    if (messages) show(tag, messages);
    else if (!shown) showIfFirst("en", await messagesOf("en"));
  }

  async function loadLater() {
    filesNeeded = 2;
    const tag = root.lang;
    const messages = await messagesOf(tag);
    if (tag === root.lang) shown = messages;
  }

  /** Another language may have come meanwhile. @param {string} tag @param {Part[]} messages */
  function showIfFirst(tag, messages) {
    if (!shown) show(tag, messages);
  }

  /** @param {string} tag @param {Part[]} messages */
  function show(tag, messages) {
    const isSame = shown && root.lang === tag;
    shown = messages;
    if (isSame) return;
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
    if (!shown?.[message]) reportError(new Error(`Message ${message} has not come yet.`));
    return text(shown?.[message]);
  }

  addEventListener("DOMContentLoaded", () => void load().catch(freecellBoot.notLoaded));
  // The download need not wait for the rest of the document.
  messagesOf(wanted()).catch(() => undefined);

  Object.assign(window, {
    freecellWords: {
      write,
      locale: () => locale,
      dateLocale,

      loadLater,
      /** @param {string} tag */
      choose(tag) {
        choice = tag;
      },
      /** @param {(tag?: string) => void} done */
      load(done) {
        load()
          .then(
            () => root.lang,
            () => undefined,
          )
          .then(done)
          .catch(freecellBoot.notLoaded);
      },
    },
  });
})();
