// The game's clock: steady, whatever the date does, and standing still while the machine sleeps.
// `performance.now()` runs on through a sleep on some systems, and a visible tab hears of none.
// An idle game runs no frames either, so only a timer that keeps ticking can tell the two apart.

const TICK_MS = 2000;
/** With no tick for this long, the page was not running. */
const LONGEST_GAP_MS = 10_000;

let lastReading = performance.now();
let asleepMs = 0;

export function awakeSeconds() {
  const now = performance.now();
  if (now - lastReading > LONGEST_GAP_MS) asleepMs += now - lastReading;
  lastReading = now;
  return (now - asleepMs) / 1000;
}

export function startClock() {
  setInterval(awakeSeconds, TICK_MS);
}

/** In place of miniquad's, which is the date: macroquad runs a step for each 60th of a second of it. */
export const clockImports = { now: awakeSeconds };
