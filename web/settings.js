// The imports of quad-storage, over localStorage. None may throw: that would end the game.

import { STORAGE_NAME } from "./edition.js";
import { send } from "./loop.js";
import { storageCause } from "./storage.js";

const SETTINGS_KEY = `${STORAGE_NAME}/settings`;

/** @param {number} key One of the game's, which knows nothing of a gift's own storage. */
const ownKey = (key) => get_js_object(key).replace("piecebox", STORAGE_NAME);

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
const storedSetting = (key) => orNull(() => localStorage.getItem(ownKey(key)));

/** @type {Record<string, (first: number, second: number) => number | void>} */
export const settingsImports = {
  quad_storage_has_value: (key) => Number(storedSetting(key) !== null),
  quad_storage_get: (key) => js_object(storedSetting(key) ?? ""),
  quad_storage_set(key, value) {
    reportingFailure(() => localStorage.setItem(ownKey(key), get_js_object(value)));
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
    if (text === null) sessionStorage.removeItem(`${STORAGE_NAME}/${name}`);
    else if (text !== undefined) sessionStorage.setItem(`${STORAGE_NAME}/${name}`, text);
    return sessionStorage.getItem(`${STORAGE_NAME}/${name}`);
  });
}

/** Read before the game starts, so that its first frame is in that language. */
export function storedLanguage() {
  return orNull(() => String(JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "").language));
}
