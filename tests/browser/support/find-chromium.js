// Finds the browser that the tests drive. Run by itself, it succeeds only if there is one.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const chromiumPath =
  process.env.PIECEBOX_CHROMIUM ??
  findOnPath("chromium", "chromium-browser", "google-chrome", "chrome") ??
  ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"].find(existsSync);

if (process.argv[1] === fileURLToPath(import.meta.url)) process.exitCode = chromiumPath ? 0 : 1;
