// What depends on whether the host has accounts. Only tables.html has their code.
(() => {
  const root = document.documentElement;
  const HAS_ACCOUNTS = "freecell:has-accounts";

  function followAccount() {
    try {
      if (HAS_ACCOUNTS in localStorage) root.dataset.hasAccounts = "";
      const hasAccount = ["freecell:owner", "freecell:leaving"].some((key) => key in localStorage);
      if (hasAccount && root.dataset.page === "lean") {
        location.replace(`tables.html${location.hash}`);
      }
    } catch {
      // With storage blocked, nobody is signed in.
    }
  }
  followAccount();
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, followAccount);

  /** The answer is kept for the visits on which the host cannot be reached. */
  async function ask() {
    const reply = await fetch("server.json");
    if (!reply.ok) return;
    const hasAccounts = (await reply.text()).includes('"hasAccounts":true');
    root.toggleAttribute("data-has-accounts", hasAccounts);
    if (hasAccounts) localStorage.setItem(HAS_ACCOUNTS, "");
    else localStorage.removeItem(HAS_ACCOUNTS);
  }
  for (const event of ["TrunkApplicationStarted", "online"]) {
    addEventListener(event, () => void ask().catch(() => undefined));
  }
})();
