/** The few things that the smoke test needs of a browser, for engines that Playwright cannot drive. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { chromium, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  close(): Promise<unknown>;
}

interface Page extends Omit<Browser, "click" | "close"> {
  mouse: Pick<Browser, "click">;
}

function drive(page: Page, owner: Pick<Browser, "close">): Browser {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => owner.close(),
  };
}

export async function openChromium() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  return drive(await browser.newPage({ serviceWorkers: "allow" }), browser);
}

export async function openFirefox() {
  const executablePath = process.env.FIREFOX;
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
  return drive(await browser.newPage(), browser);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-Number(driver.pid));
  const send = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  try {
    await expect(() => send("/status")).toPass({ timeout: 60_000 });
    const options = { binary: process.env.MINI_BROWSER, args: ["--automation"] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    const { sessionId } = (await send("/session", { capabilities })) as { sessionId: string };
    const session = `/session/${sessionId}`;
    return {
      goto: (url) => send(`${session}/url`, { url }),
      reload: () => send(`${session}/refresh`, {}),
      evaluate: (expression) =>
        send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) => {
        const actions = [
          { type: "pointerMove", x, y },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ];
        return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
      },
      close: () => send(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
