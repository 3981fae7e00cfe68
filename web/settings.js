// The imports of quad-storage, over localStorage. None may throw: that would end the game.

import { send } from "./loop.js";
import { storageCause } from "./storage.js";

const SETTINGS_KEY = "piecebox/settings";

/**
 * @template T
 * @param {() => T} read
 */
function orNull(read) {
  try {
    return read();
  } catch {
    return null;
  }
}

/** @param {() => void} write */
function reportingFailure(write) {
  try {
    write();
  } catch (error) {
    send({ type: "settingsFailed", cause: storageCause(error) });
  }
}

/** @param {number} key */
const storedSetting = (key) => orNull(() => localStorage.getItem(get_js_object(key)));

/** @type {Record<string, (first: number, second: number) => number | void>} */
export const settingsImports = {
  quad_storage_has_value: (key) => Number(storedSetting(key) !== null),
  quad_storage_get: (key) => js_object(storedSetting(key) ?? ""),
  quad_storage_set(key, value) {
    reportingFailure(() => localStorage.setItem(get_js_object(key), get_js_object(value)));
  },
};

export function watchSettings() {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === SETTINGS_KEY) send({ type: "settingsChanged", settings: newValue });
  });
}

/**
 * A note that lasts as long as this tab does; `null` removes it. Without storage there are none.
 * @param {string} name
 * @param {string | null} [text]
 */
export function tabNote(name, text) {
  return orNull(() => {
    if (text === null) sessionStorage.removeItem(`piecebox/${name}`);
    else if (text !== undefined) sessionStorage.setItem(`piecebox/${name}`, text);
    return sessionStorage.getItem(`piecebox/${name}`);
  });
}
