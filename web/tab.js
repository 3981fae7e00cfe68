// The life of the tab: its Back button, being hidden, and noticing a start that crashed.

import { IS_EMBEDDED } from "./edition.js";
import { hasCrashed } from "./faults.js";
import { closeLicences } from "./licences.js";
import { send, sendNow } from "./loop.js";
import { tabNote } from "./settings.js";
import { isHomeScreenApp, stashUnfinished } from "./writes.js";

const tab = { canGoBack: false, starting: true, isGoingForward: false };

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
  tab.canGoBack = canGoBack;
  // One extra entry in the history catches the Back button for as long as the game can use it.
  // Chrome's button skips entries that were added without a gesture, so this waits for one.
  const lacksEntry = !history.state?.piecebox && !tab.isGoingForward && !IS_EMBEDDED;
  if (canGoBack && lacksEntry && navigator.userActivation?.hasBeenActive !== false)
    history.pushState({ piecebox: true }, "");
}

/** The Back button has left the extra entry. Going forward to it again needs no gesture. */
function answerBackButton() {
  const hadLicences = closeLicences();
  if (!hadLicences && !tab.canGoBack) return history.back();
  tab.isGoingForward = true;
  if (!hadLicences) sendNow({ type: "back" });
  tab.isGoingForward = tab.canGoBack;
  if (tab.isGoingForward) history.forward();
}

function reportTimeZone() {
  send({ type: "timeZone", utcOffset: Math.round(-60 * new Date().getTimezoneOffset()) || 0 });
}

export function watchTab() {
  reportTimeZone();
  document.documentElement.classList.toggle("embedded", IS_EMBEDDED);
  if (isHomeScreenApp()) send({ type: "storageAtRisk", risk: "homeScreen" });
  addEventListener("popstate", (event) => {
    if (IS_EMBEDDED) return;
    tab.isGoingForward = false;
    if (!event.state?.piecebox) answerBackButton();
  });
  document.addEventListener("visibilitychange", () => {
    reportTimeZone();
    sendNow({ type: "visible", visible: !document.hidden });
  });
  addEventListener("pagehide", () => {
    sendNow({ type: "closing" });
    stashUnfinished();
    if (!hasCrashed()) return void tabNote("starting", null);
    // A save may crash the game only some time after opening it, so a second crash counts too.
    if (tabNote("crashed") !== null) tabNote("starting", "yes");
    tabNote("crashed", "yes");
  });
}
