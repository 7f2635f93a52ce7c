import type { BrowserContextOptions } from "@playwright/test";
import { Table } from "./table";
import { test as base, expect } from "./tables";

export const PASSWORD = "four free cells";
const KEEP_STATISTICS = "Keep my statistics in my account";

/** A browser of its own, or one of its tabs. */
export class Device extends Table {
  get sync() {
    return this.page.getByTestId("sync");
  }

  async expectSync(state: "here" | "account" | "waiting") {
    await expect(this.sync).toHaveAttribute("data-sync", state);
  }

  async submit(button: string, fields: Record<string, string>) {
    for (const [label, text] of Object.entries(fields)) {
      await this.page.getByLabel(label, { exact: true }).fill(text);
    }
    await this.dialog.getByRole("button", { name: button, exact: true }).click();
  }

  async openAccount() {
    await this.openFromMenu("Account");
    await expect(this.dialog.locator(".account")).toBeVisible();
  }

  /** Gives the recovery code. */
  async create(Username: string, { keepsStatistics = false } = {}) {
    await this.openAccount();
    await this.press("Create account");
    await this.page.getByLabel(KEEP_STATISTICS).setChecked(keepsStatistics);
    await this.submit("Create account", { Username, Password: PASSWORD });
    const code = await this.takeCode();
    await this.press("Close");
    return code;
  }

  async takeCode() {
    const code = await this.page.getByTestId("recovery-code").innerText();
    await this.press("I have kept it");
    return code;
  }

  async signIn(Username: string, Password = PASSWORD) {
    await this.openAccount();
    await this.submit("Sign in", { Username, Password });
    await expect(this.dialog).toBeHidden();
  }

  async signOut() {
    await this.openAccount();
    await this.press("Sign out");
    await expect(this.sync).toBeHidden();
  }

  /** As when the player comes back to the page, which then asks the account at once. */
  async comeBack() {
    await this.setHidden(true);
    await this.setHidden(false);
  }

  async setOffline(isOffline: boolean) {
    await this.page.context().setOffline(isOffline);
  }

  /** Waits until the server has answered a request that holds this text. */
  sent(text: string) {
    return this.page.waitForResponse(
      (reply) => reply.ok() && !!reply.request().postData()?.includes(text),
    );
  }

  async newTab(site: string) {
    const tab = new Device(await this.page.context().newPage(), site);
    await tab.open();
    return tab;
  }
}

interface Fixtures {
  /** Opens the server's page in a new browser. */
  newDevice: (link?: string, options?: BrowserContextOptions) => Promise<Device>;
}

export { expect };
export const test = base.extend<Fixtures>({
  newDevice: ({ newPerson, server }, use) =>
    use(async (link = "", options = {}) => {
      const device = new Device((await newPerson(options)).page, server.url);
      await device.open(link);
      return device;
    }),
});
