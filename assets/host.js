// What depends on whether the host has accounts. Only tables.html has their code.
(() => {
  const root = document.documentElement;

  function followAccount() {
    try {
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

  async function ask() {
    const about = await (await fetch("server.json")).text();
    root.toggleAttribute("data-has-accounts", about.includes('"hasAccounts":true'));
  }
  for (const event of ["TrunkApplicationStarted", "online"]) {
    addEventListener(event, () => void ask().catch(() => undefined));
  }
})();
