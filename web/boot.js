// Unpacks the game and its font from the page, and starts it.

import { listenForSoundPermission } from "./audio.js";
import { bridgeImports, inspect } from "./bridge.js";
import { clockImports, startClock } from "./clock.js";
import { causeOf } from "./dom.js";
import { showFault } from "./faults.js";
import { listenForFiles } from "./files.js";
import { watchFocus } from "./focus.js";
import { listenToInput } from "./input.js";
import { speakFirstLanguage } from "./language.js";
import { startLoop } from "./loop.js";
import { parcelImports } from "./memory.js";
import { listenToMirror } from "./mirror.js";
import { goOffline } from "./offline.js";
import { unpack } from "./packed.js";
import { rasterImports } from "./rasters.js";
import { watchForInvitations } from "./servers.js";
import { settingsImports, watchSettings } from "./settings.js";
import { openDatabase } from "./storage.js";
import { createContext, surfaceImports, watchSurface } from "./surface.js";
import { watchTab } from "./tab.js";
import { finishStashed } from "./writes.js";
import { pageText } from "./words.js";

/** @param {string} weight */
async function loadFont(weight) {
  document.fonts.add(await new FontFace("Inter", await unpack(`font-${weight}`), { weight }).load());
}

function missingFeature() {
  if (typeof WebAssembly !== "object") return pageText("needs-wasm");
  if (!("DecompressionStream" in window && "toWellFormed" in String.prototype))
    return pageText("needs-newer");
  return null;
}

async function boot() {
  // Without it the game still runs, in English.
  await speakFirstLanguage().catch(() => {});
  const missing = missingFeature();
  if (missing) return showFault(pageText("cannot-start"), missing);
  // The game reports a failure to open when it first reads.
  openDatabase().catch(() => {});
  // Compiling goes on in the background, while the fonts and the graphics are made ready here.
  const loading = Promise.all([
    WebAssembly.compile(await unpack("wasm")),
    loadFont("400"),
    loadFont("600"),
    finishStashed(),
  ]);
  if (!createContext()) {
    return showFault(pageText("cannot-start"), pageText("needs-webgl"));
  }

  register_plugins(plugins);
  Object.assign(
    importObject.env,
    bridgeImports,
    clockImports,
    parcelImports,
    rasterImports,
    settingsImports,
    surfaceImports,
  );
  const { exports } = await WebAssembly.instantiate((await loading)[0], importObject);
  wasm_exports = /** @type {GameExports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;
  startClock();
  startLoop(() => wasm_exports.main());

  watchSurface();
  watchFocus();
  watchSettings();
  watchTab();
  watchForInvitations();
  listenToInput();
  listenToMirror();
  listenForFiles();
  listenForSoundPermission();
  await goOffline();
}

window.piecebox = Object.freeze({ inspect });
boot().catch((error) => {
  console.error(error);
  showFault(pageText("cannot-start"), pageText("incomplete"), causeOf(error));
});
