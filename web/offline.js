// On a host, makes the page an installable app that starts with the server gone.

import { giftElement } from "./edition.js";
import { send } from "./loop.js";

/** @type {ServiceWorker | null} */
let waitingWorker = null;

/**
 * @param {string} rel
 * @param {string} href
 */
function addLink(rel, href) {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

export async function goOffline() {
  if (giftElement || !location.protocol.startsWith("http")) return;
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "icon-192.png");
  // The page works alone too, so a worker that is missing or forbidden is no fault.
  const register = async () => navigator.serviceWorker.register("sw.js");
  const registration = await register().catch(() => undefined);
  if (!registration) return;
  const offerUpdate = () => {
    waitingWorker = registration.active && registration.waiting;
    if (waitingWorker) send({ type: "updateReady" });
  };
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerUpdate();
  // Browsers look for a new version only on navigation, and an installed app may stay open for weeks.
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

export function applyUpdate() {
  // Another tab may have let the new version in already.
  if (waitingWorker?.state !== "installed") return location.reload();
  waitingWorker.addEventListener(
    "statechange",
    () => waitingWorker?.state === "activated" && location.reload(),
  );
  waitingWorker.postMessage("take over");
}
