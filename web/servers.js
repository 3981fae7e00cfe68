// The servers that the page was built with, if any, and the invitation in a link to it.

import { giftElement } from "./edition.js";
import { send } from "./loop.js";

/** A gift carries its maker's settings along, but contacts nobody's server. */
const settings = giftElement ? undefined : document.getElementById("servers")?.dataset;

export const BROKER = settings?.broker ?? "";

/** @type {RTCIceServer[]} */
export const ICE_SERVERS = (settings?.ice?.match(/\S+/g) ?? []).map((server) => {
  const [, scheme, username, credential, address] = server.match(/^(\w+:)(?:([^:]*):(.*)@)?(.*)$/) ?? [];
  return { urls: scheme + address, username, credential };
});

export function linkAddress() {
  return BROKER && location.protocol !== "file:" ? location.origin + location.pathname : null;
}

export function watchForInvitations() {
  const takeInvitation = () => {
    if (!location.hash.startsWith("#PIECEBOX")) return;
    send({ type: "invited", text: location.hash });
    // The secret does not stay in the address bar.
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  addEventListener("hashchange", takeInvitation);
  takeInvitation();
}
