// Networks of a test's own, in namespaces from which nothing can leave.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { LAUNCH } from "./game.js";

/** In the test's own network, where its servers run. These ranges are set aside for examples. */
export const SERVER = "192.0.2.1";
const HOMES = ["198.51.100", "203.0.113"];

export const IS_ISOLATED = Boolean(process.env.PIECEBOX_ISOLATED);

const ip = (command, pid) =>
  execFileSync(pid ? "nsenter" : "ip", [...(pid ? ["-n", "-t", pid, "ip"] : []), ...command.split(" ")]);

/** Why no namespace can be made here, if none can. */
export function whyNotIsolated() {
  return (
    spawnSync("unshare", ["-n", "ip", "link"]).status !== 0 &&
    "making a network namespace needs root and iproute2"
  );
}

/** Runs a script again, in a new namespace. */
export function runIsolated(script, stdio = "pipe") {
  const env = { ...process.env, PIECEBOX_ISOLATED: "1", NODE_TEST_CONTEXT: undefined };
  return spawnSync("unshare", ["-n", process.execPath, fileURLToPath(script)], {
    env,
    stdio,
    encoding: "utf8",
  });
}

/** Browsers find no candidates without a default route. This one leads nowhere. */
export function layOwnNetwork() {
  ["link set lo up", "link add lan type veth peer name wall", `addr add ${SERVER}/24 dev lan`].forEach((it) =>
    ip(it),
  );
  ["link set lan up", "link set wall up", "route add default via 192.0.2.254"].forEach((it) => ip(it));
  writeFileSync("/proc/sys/net/ipv4/ip_forward", "0");
}

/** A Chromium in a further network, which reaches the servers and not the other home. */
export async function chromiumAtHome(t, number) {
  const holder = spawn("unshare", ["-n", "sh", "-c", "echo; exec sleep infinity"]);
  t.after(() => holder.kill());
  await once(holder.stdout, "data");
  const [pid, net, cable] = [String(holder.pid), HOMES[number], `home${number}`];
  [`link add ${cable} type veth peer name lan netns ${pid}`, `addr add ${net}.1/24 dev ${cable}`].forEach(
    (it) => ip(it),
  );
  ip(`link set ${cable} up`);
  for (const command of [
    "link set lo up",
    `addr add ${net}.2/24 dev lan`,
    "link set lan up",
    `route add default via ${net}.1`,
  ])
    ip(command, pid);
  const folder = mkdtempSync(join(tmpdir(), "piecebox-"));
  const executablePath = join(folder, "chromium");
  writeFileSync(executablePath, `#!/bin/sh\nexec nsenter -n -t ${pid} "${LAUNCH.executablePath}" "$@"\n`, {
    mode: 0o755,
  });
  const browser = await chromium.launch({ ...LAUNCH, executablePath });
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  return browser;
}
