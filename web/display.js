// Full screen, and keeping the screen awake.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** A browser may refuse, as on a low battery, and the game goes on just the same. */
function followWish() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", followWish);

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  followWish();
}

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
