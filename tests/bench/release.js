// The last release's page, built from git history, for the benchmark to take turns with.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const RELEASE = "d35b434";

/** Builds it once, and returns its address. */
export function releasePage() {
  const folder = new URL(`../../target/release-${RELEASE}/`, import.meta.url);
  const page = new URL("dist/index.html", folder);
  if (!existsSync(page)) {
    mkdirSync(folder, { recursive: true });
    const project = fileURLToPath(new URL("../..", import.meta.url));
    const input = execFileSync("git", ["archive", RELEASE], { cwd: project, maxBuffer: 1e9 });
    execFileSync("tar", ["-x"], { cwd: folder, input });
    const env = { ...process.env, CARGO_TARGET_DIR: "target" };
    execFileSync("./build.sh", { cwd: folder, env, stdio: ["ignore", "ignore", "inherit"] });
  }
  return page.href;
}
