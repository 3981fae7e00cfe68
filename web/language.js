// Chooses among the languages that build.sh has packed into the page, and unpacks only that one.

import { send } from "./loop.js";
import { unpack, wholePage } from "./packed.js";
import { storedLanguage } from "./settings.js";
import { rewordPage } from "./words.js";

let latestChoice = 0;

/**
 * The first of these that the page has, whatever their regions.
 * @param {(string | null)[]} wishes
 */
async function speak(...wishes) {
  const codes = [...wishes, ...navigator.languages].map((tag) => tag?.split(/[-_]/)[0].toLowerCase());
  const choice = ++latestChoice;
  if (codes.find(Boolean) !== "en") await wholePage;
  const code = codes.find((it) => it === "en" || document.getElementById(`language-${it}`)) ?? "en";
  const messages = code === "en" ? "" : new TextDecoder().decode(await unpack(`language-${code}`));
  if (choice !== latestChoice) return;
  rewordPage(code, messages);
  send({ type: "language", code, messages });
}

export function speakFirstLanguage() {
  return speak(new URLSearchParams(location.search).get("lang"), storedLanguage());
}

/** @param {CommandOf<"chooseLanguage">} command */
export function chooseLanguage({ code }) {
  // The player's own choice must outlast a reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (address.href !== location.href) history.replaceState(history.state, "", address);
  void speak(code);
}
