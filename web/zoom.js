// The size setting. The whole game is scaled, and so takes the window for a smaller one.

/** The least room that every screen is laid out for. Zoom stops where less would be left. */
const SMALLEST = [320, 293];

let wanted = 1;
let zoom = 1;

/** @param {number} factor */
export function wantZoom(factor) {
  const isNew = factor !== wanted;
  wanted = factor;
  return isNew;
}

/** Applies as much of the wanted zoom as the window has room for, and returns that. */
export function fitZoom() {
  const { clientWidth, clientHeight, classList, style } = document.body;
  zoom = Math.max(Math.min(wanted, clientWidth / SMALLEST[0], clientHeight / SMALLEST[1]), 1);
  classList.toggle("zoomed", zoom > 1);
  style.setProperty("--zoom", String(zoom));
  return zoom;
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function gamePoint({ clientX, clientY }) {
  return [clientX / zoom, clientY / zoom];
}

/**
 * A snapshot of the game, with its points and scales in pixels of the window.
 * @param {object} snapshot
 * @returns {object}
 */
export function inWindowPixels(snapshot) {
  /** @type {(value: unknown) => unknown} */
  const scaled = (value) => (Array.isArray(value) ? value.map(scaled) : Number(value) * zoom);
  /** @type {(key: string, value: unknown) => unknown} */
  const convert = (key, value) => (["at", "frame", "stage", "scale"].includes(key) ? scaled(value) : value);
  return zoom === 1 ? snapshot : JSON.parse(JSON.stringify(snapshot), convert);
}
