// How every page is driven and measured, so that their figures can be compared.

import { setTimeout as sleep } from "node:timers/promises";

const INPUT_HZ = 120;
const WARM_UP_SECONDS = 1;
const RUN_SECONDS = 1.5;
const RUNS = 5;

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function medianOf(run, count = RUNS) {
  const results = [];
  while (results.length < count) results.push(await run(results.length));
  return median(results);
}

/** Processor seconds so far, over all of the browser's processes. */
async function browserSeconds(browserSession) {
  const { processInfo } = await browserSession.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** A gesture is a function from seconds to a mouse event; this one circles while a button is held. */
export function circling([x, y], button, radius = 120) {
  return (seconds) => ({
    type: "mouseMoved",
    button,
    x: x + radius * Math.sin(seconds * 4),
    y: y + radius * (1 - Math.cos(seconds * 4)) * (y > 400 ? -1 : 1),
  });
}

export function wheeling([x, y]) {
  return (seconds) => ({ type: "mouseWheel", x, y, deltaX: 0, deltaY: -8 * Math.sin(seconds * 4) });
}

/** Sends a gesture's events on time, whether or not the page keeps up. */
async function drive(session, gesture, from, seconds) {
  const start = performance.now();
  const sent = [];
  for (let tick = 0; tick < seconds * INPUT_HZ; tick++) {
    await sleep(start + (tick * 1000) / INPUT_HZ - performance.now());
    sent.push(session.send("Input.dispatchMouseEvent", gesture(from + tick / INPUT_HZ)));
  }
  await Promise.all(sent);
}

/** Runs in the page. Injected wheel events queue up, and go on arriving for seconds. */
function wheelAtRest() {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, 300);
    addEventListener("wheel", () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, 300);
    });
  });
}

function countFrames() {
  const count = { frames: 0, start: performance.now(), running: true };
  const tick = () => {
    count.frames++;
    if (count.running) requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
  window.stopCounting = () => {
    count.running = false;
    return [count.frames, performance.now() - count.start];
  };
}

/**
 * For each `{ page, gesture, press }`, milliseconds a frame and of processor time a frame: the
 * medians of several runs' means. The pages take turns, since the machine's speed drifts.
 */
export async function measureGestures(...subjects) {
  const browserSession = await subjects[0].page.context().browser().newBrowserCDPSession();
  const trials = [];
  for (const { page, gesture, press } of subjects) {
    const session = await page.context().newCDPSession(page);
    const { x, y } = gesture(0);
    await page.mouse.move(x, y);
    if (press) await page.mouse.down({ button: press });
    await drive(session, gesture, 0, WARM_UP_SECONDS);
    trials.push({ page, gesture, session, frame: [], cpu: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { page, gesture, session, frame, cpu } of trials) {
      const before = await browserSeconds(browserSession);
      await page.evaluate(countFrames);
      await drive(session, gesture, WARM_UP_SECONDS + run * RUN_SECONDS, RUN_SECONDS);
      const [frames, elapsed] = await page.evaluate(() => window.stopCounting());
      frame.push(elapsed / frames);
      cpu.push((((await browserSeconds(browserSession)) - before) * 1000) / frames);
    }
  }
  for (const { page, press } of subjects) if (press) await page.mouse.up({ button: press });
  await subjects[0].page.evaluate(wheelAtRest);
  return trials.map(({ frame, cpu }) => ({ frame: median(frame), cpu: median(cpu) }));
}

/** The longest main-thread task during `act`, in milliseconds; 0 if none took over 50. */
export async function longestTask(page, act) {
  await page.evaluate(() => {
    window.longTasks = [0];
    const note = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  await act();
  await sleep(200);
  return page.evaluate(() => Math.max(...window.longTasks));
}

/** Runs in a page before its own code. Adds `whenDrawn`, and keeps account of WebGL's work. */
export function instrument() {
  // Reading a pixel back waits for all that was sent to be drawn.
  window.whenDrawn = async (isReady) => {
    while (!isReady()) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("canvas");
    const gl = canvas.getContext("webgl2");
    if (gl) gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    else canvas.getContext("2d").getImageData(0, 0, 1, 1);
    return performance.now();
  };
  const sizes = new Map();
  const observe = (name, note) => {
    const original = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...given) {
      note(this.getParameter(this.TEXTURE_BINDING_2D), given, this);
      return original.apply(this, given);
    };
  };
  observe("texImage2D", (bound, given) => {
    sizes.set(bound, given.length > 6 ? [given[3], given[4], 4] : [given[5].width, given[5].height, 4]);
  });
  observe("generateMipmap", (bound) => (sizes.get(bound)[2] = 16 / 3));
  observe("deleteTexture", (_, [texture]) => sizes.delete(texture));
  // When a layer was last painted into, and whether the screen has been drawn since.
  window.painting = { layerAt: 0, isShown: true };
  observe("drawElementsInstanced", (_, __, gl) => {
    window.painting.isShown = !gl.getParameter(gl.FRAMEBUFFER_BINDING);
    if (!window.painting.isShown) window.painting.layerAt = performance.now();
  });
  window.memoryInUse = () => ({
    heap: window.wasm_memory.buffer.byteLength / 1e6,
    textures:
      [...sizes.values()].reduce((sum, [width, height, bytes]) => sum + width * height * bytes, 0) / 1e6,
    longestSide: Math.max(...[...sizes.values()].flatMap(([width, height]) => [width, height])),
  });
}
