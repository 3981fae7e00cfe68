// A static host for `dist/`, on this machine only and under a sub-path.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { PAGE } from "./game.js";

const FOLDER = "/games/piecebox/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** A test may change `files` to publish another version. `extraHeaders` go with every file. */
export async function host(test, extraHeaders = {}) {
  const dist = new URL(".", PAGE);
  const files = new Map(readdirSync(dist).map((name) => [name, readFileSync(new URL(name, dist))]));
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "";
    const headers = {
      "content-type": TYPES[extname(name)] ?? "application/json",
      "cache-control": "max-age=600",
      ...extraHeaders,
    };
    response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, requests, stop };
}
