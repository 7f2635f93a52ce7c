import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

/** Every test reaches the site under a sub-path, as many static hosts would serve it. */
const SUB_PATH = "/games/free-cell/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** A plain static host for dist/, on a free loopback port. */
export async function serveSite() {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    if (!path.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    const file = path.slice(SUB_PATH.length) || "index.html";
    readFile(new URL(`../../dist/${file}`, import.meta.url)).then(
      (body) => response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${SUB_PATH}`, close: () => server.close() };
}
