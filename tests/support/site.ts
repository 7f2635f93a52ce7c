import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

/** Every test reaches the site under a sub-path, as many static hosts would serve it. */
const SUB_PATH = "/games/free-cell/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export function builtFiles() {
  return new Map(readdirSync("dist").map((name) => [name, readFileSync(`dist/${name}`)]));
}

export const NEXT_BUILD = "0123456789abcdef";

/** This build under another id, with another name for the coach's script. */
export function nextBuild() {
  const build = String(/data-build="?(\w+)/.exec(readFileSync("dist/index.html", "utf8"))?.[1]);
  const rename = (text: string) =>
    text.replaceAll(build, NEXT_BUILD).replace(/(coach-\w+)\.js/g, "$1-next.js");
  const files = [...builtFiles()].map(([name, body]) => {
    const namesOthers = name.endsWith(".html") || name === "service-worker.js";
    return [rename(name), namesOthers ? Buffer.from(rename(body.toString())) : body] as const;
  });
  return new Map(files);
}

/** A plain static host on a free loopback port. A test may change its files, or take it down. */
export async function serveSite() {
  const server = createServer((request, response) => {
    if (host.isDown) return void request.socket.destroy();
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const name = path.slice(SUB_PATH.length) || (host.hasIndex ? "index.html" : "");
    const body = path.startsWith(SUB_PATH) && host.files.get(name);
    if (body) response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(body);
    else response.writeHead(404).end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  const host = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    files: builtFiles(),
    isDown: false,
    hasIndex: true,
    close: () => server.close(),
  };
  return host;
}
