// The life of the tab: its Back button, being hidden, and noticing a start that crashed.

import { hasCrashed } from "./faults.js";
import { closeLicences } from "./licences.js";
import { sendNow } from "./loop.js";
import { tabNote } from "./settings.js";
import { stashUnfinished } from "./writes.js";

const tab = { canGoBack: false, starting: true };

/** What the game should know of this tab's past. Marks a start as under way. */
export function describeTab() {
  const past = { place: tabNote("place"), crashed: tabNote("starting") !== null };
  tabNote("starting", "yes");
  return past;
}

/** @param {{ place: string }} command */
export function rememberPlace({ place }) {
  tabNote("place", place);
}

/** @param {{ settled: boolean, canGoBack: boolean }} frame */
export function followFrame({ settled, canGoBack }) {
  if (tab.starting && settled) {
    tab.starting = false;
    tabNote("starting", null);
  }
  // One extra entry in the history catches the Back button for as long as the game can use it.
  if (canGoBack && !tab.canGoBack && !history.state?.piecebox) history.pushState({ piecebox: true }, "");
  tab.canGoBack = canGoBack;
}

export function watchTab() {
  addEventListener("popstate", (event) => {
    if (event.state?.piecebox) return;
    if (closeLicences()) return history.pushState({ piecebox: true }, "");
    if (!tab.canGoBack) return history.back();
    tab.canGoBack = false;
    sendNow({ type: "back" });
  });
  document.addEventListener("visibilitychange", () =>
    sendNow({ type: "visible", visible: !document.hidden }),
  );
  addEventListener("pagehide", () => {
    sendNow({ type: "closing" });
    stashUnfinished();
    if (!hasCrashed()) return void tabNote("starting", null);
    // A save may crash the game only some time after opening it, so a second crash counts too.
    if (tabNote("crashed") !== null) tabNote("starting", "yes");
    tabNote("crashed", "yes");
  });
}
