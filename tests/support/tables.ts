import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, BrowserContextOptions, WebSocketRoute } from "@playwright/test";
import { TABLE_SOCKET } from "./protocols";
import { Table } from "./table";
import { test as base, expect } from "./test";

/** `cargo test` has built both. */
export const program = (name: string) =>
  join(process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

const THIS_BUILD = { server: program("freecell-server"), site: "dist" };

/** The real server, on a loopback port that it keeps when it is started again. */
export class Server {
  url = "http://127.0.0.1:0/";
  private process?: ChildProcess;
  readonly data = mkdtempSync(join(tmpdir(), "freecell-"));

  async start({ server, site } = THIS_BUILD) {
    const options = ["--listen", new URL(this.url).host, "--site", site, "--data", this.data];
    const started = spawn(server, options, {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.process = started;
    this.url = String(/http\S+/.exec(String(await once(started.stdout, "data"))));
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

/** One person, in a browser of their own. */
export class Person extends Table {
  get panel() {
    return this.page.getByRole("region", { name: "Table" });
  }

  get chat() {
    return this.page.getByRole("log");
  }

  get results() {
    return this.page.getByRole("list", { name: "Results" }).getByRole("listitem");
  }

  get tableNews() {
    return this.page.getByTestId("table-news");
  }

  player(name: string) {
    return this.page.locator(".player", { hasText: name });
  }

  async enter(name: string, button: "Start table" | "Sit down" | "Watch") {
    await this.page.getByLabel("Your name").fill(name);
    await this.dialog.getByRole("button", { name: button }).click();
    await expect(this.panel).toBeVisible();
  }

  /** Starts a table, and gives its link. */
  async host(name: string) {
    await this.openFromMenu("Play with friends");
    await this.enter(name, "Start table");
    return this.page.getByLabel("Table link").inputValue();
  }

  async join(link: string, name: string, button: "Sit down" | "Watch") {
    await this.page.goto(link);
    await this.enter(name, button);
  }

  /** Puts a switch in the page's connection. Call it before `open`. */
  async cuttableLine() {
    let isCut = false;
    const sockets: WebSocketRoute[] = [];
    await this.page.routeWebSocket(TABLE_SOCKET, (socket) => {
      if (isCut) void socket.close();
      else sockets.push(socket, socket.connectToServer());
    });
    return {
      async cut() {
        isCut = true;
        for (const socket of sockets) await socket.close();
      },
      mend: () => (isCut = false),
    };
  }

  async say(text: string) {
    await this.page.getByLabel("Message").fill(text);
    await this.press("Send");
  }

  /** The keys that win the opening deal on the board, a move each. */
  async winningKeys() {
    const input = Object.values(await this.piles())
      .map((column) => column?.join(" "))
      .join("\n");
    const answer = execFileSync(program("freecell"), ["solve", "-", "--short", "--json"], {
      input,
    });
    const { moves } = JSON.parse(answer.toString()) as { moves: string };
    return moves
      .split(" ")
      .map((move) =>
        move.replace(
          /^(.)(.)v(.)/,
          (_, from: string, to: string, count: string) => from.repeat(parseInt(count, 16)) + to,
        ),
      );
  }
}

interface Fixtures {
  /** The server's program and site at the start of the test. */
  firstBuild: typeof THIS_BUILD;
  server: Server;
  newPerson: (options?: BrowserContextOptions) => Promise<Person>;
}

export { expect };
export const test = base.extend<Fixtures>({
  firstBuild: [THIS_BUILD, { option: true }],
  server: async ({ firstBuild }, use) => {
    const server = new Server();
    await server.start(firstBuild);
    await use(server);
    await server.kill();
    rmSync(server.data, { recursive: true });
  },
  newPerson: async ({ browser, server, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => pageErrors.push(String(error.error())));
      return new Person(await context.newPage(), server.url);
    });
    for (const context of contexts) await context.close();
  },
});
