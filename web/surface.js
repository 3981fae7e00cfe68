// The canvas: its WebGL context, its size, and the loss of either.

import { byId } from "./dom.js";
import { hideGraphicsLoss, showGraphicsLoss } from "./faults.js";
import { progress, requestFrame, send, sendNow } from "./loop.js";
import { fitZoom, wantZoom } from "./zoom.js";

/** No layer may be larger, and layers are the size of the canvas. */
const LONGEST_CANVAS_SIDE = 4096;
/** A lost context is usually back sooner than this, and then nothing need be said. */
const LOSS_NOTICE_DELAY_MS = 2000;

const surface = { pixelRatio: 1, deviceRatio: 1, wipes: 0, contexts: 0, lost: false, renderer: "" };
/** @type {WebGLSync | null} */
let fence = null;
const coarsePointer = matchMedia("(pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Returns whether there is WebGL2. */
export function createContext() {
  // The game redraws only what has changed, so the rest must stay. It paints every pixel opaque
  // itself: without a GPU, a canvas that has no alpha costs a conversion in every frame.
  const attributes = { alpha: true, antialias: false, depth: false, preserveDrawingBuffer: true };
  const context = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", attributes));
  if (!context) return false;
  gl = context;
  // Asked at once, since the answer waits for all drawing that was sent before.
  surface.renderer = nameRenderer();
  return true;
}

export function describeGraphics() {
  const { renderer } = surface;
  return { renderer, fastGraphics: !/swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer) };
}

function nameRenderer() {
  const masked = String(gl.getParameter(gl.RENDERER));
  const info = masked === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  return info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : masked;
}

/** Has what was sent drawn now. A flush alone may be put off until the canvas is next shown. */
export function startDrawing() {
  if (gl.isSync(fence)) gl.deleteSync(fence);
  fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (fence) gl.clientWaitSync(fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0);
  gl.flush();
}

/** Whether what `startDrawing` started is still under way. */
export function isDrawing() {
  return fence !== null && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
}

/** @returns {Game.Surface} */
export function describeSurface() {
  // A change of ratio alone does not always come with an event.
  if (devicePixelRatio !== surface.deviceRatio) queueMicrotask(refit);
  return {
    size: [canvas.width, canvas.height],
    pixelRatio: surface.pixelRatio,
    context: surface.lost || gl.isContextLost() ? null : surface.contexts,
    wipes: surface.wipes,
    visible: !document.hidden,
  };
}

/** The element that fills the window. On iOS, `innerWidth` lags while turning and shrinks with a zoom. */
const wholeWindow = () => byId("mirror");

/**
 * Sizes the canvas to the window, in whole device pixels, and returns the event that says so.
 * @returns {Game.Event}
 */
function fitCanvas() {
  const zoom = fitZoom();
  const size = [Math.max(wholeWindow().clientWidth, 1), Math.max(wholeWindow().clientHeight, 1)];
  const pixelRatio = Math.min(devicePixelRatio * zoom, LONGEST_CANVAS_SIDE / Math.max(...size));
  const [width, height] = size.map((side) => Math.ceil(side * pixelRatio - 0.001));
  if (width !== canvas.width || height !== canvas.height) {
    [canvas.width, canvas.height] = [width, height];
    surface.wipes++;
  }
  Object.assign(surface, { pixelRatio, deviceRatio: devicePixelRatio });
  canvas.style.width = `${width / pixelRatio}px`;
  canvas.style.height = `${height / pixelRatio}px`;
  const touch = coarsePointer.matches;
  return {
    type: "viewport",
    size: [size[0], size[1]],
    pixelRatio,
    touch,
    reducedMotion: reducedMotion.matches,
  };
}

function refit() {
  const viewport = fitCanvas();
  wasm_exports.resize(canvas.width, canvas.height);
  sendNow(viewport);
}

/** @param {number} zoom */
export function setZoom(zoom) {
  if (wantZoom(zoom)) queueMicrotask(refit);
}

function watchContrast() {
  const wanted = matchMedia("(prefers-contrast: more), (forced-colors: active)");
  const tell = () => send({ type: "contrast", high: wanted.matches });
  wanted.addEventListener("change", tell);
  if (wanted.matches) tell();
}

function watchPixelRatio() {
  const changed = () => {
    refit();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

export function watchSurface() {
  new ResizeObserver(refit).observe(document.body);
  watchContrast();
  reducedMotion.addEventListener("change", refit);
  watchPixelRatio();
  let noticeTimer = 0;
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser would not give the context back.
    event.preventDefault();
    surface.lost = true;
    noticeTimer = window.setTimeout(showGraphicsLoss, LOSS_NOTICE_DELAY_MS);
    requestFrame();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(noticeTimer);
    hideGraphicsLoss();
    surface.lost = false;
    surface.contexts++;
    progress.settled = false;
    requestFrame();
  });
}

/** These replace miniquad's own, which would bring its input handling and its frame loop. */
export const surfaceImports = {
  init_webgl() {},
  setup_canvas_size: () => send(fitCanvas()),
  run_animation_loop() {},
  sapp_schedule_update: requestFrame,
  /** @param {number} mask */
  glClear(mask) {
    // macroquad wipes the screen before each frame begins, which would undo partial redrawing.
    if (progress.inboxTaken) gl.clear(mask);
  },
};
