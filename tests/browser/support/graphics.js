// Has the game take its path for a GPU, although the software renderer still does the drawing.

/** Runs in the page. Names a GPU, and counts draw calls and uploaded bytes in `window.sent`. */
export function withGpu() {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter } = prototype;
  prototype.getParameter = function (name) {
    return name === this.RENDERER ? "A fast one" : getParameter.call(this, name);
  };
  window.sent = { calls: 0, bytes: 0 };
  const bytesOf = (data) => data?.byteLength ?? (data?.width ?? 0) * (data?.height ?? 0) * 4;
  for (const name of [
    "drawElementsInstanced",
    "bufferData",
    "bufferSubData",
    "texImage2D",
    "texSubImage2D",
  ]) {
    const original = prototype[name];
    prototype[name] = function (...given) {
      window.sent.calls += name.startsWith("draw");
      for (const data of given) window.sent.bytes += bytesOf(data);
      return original.apply(this, given);
    };
  }
}

/** Each way of drawing, by name, as options for `openGame`. */
export const PATHS = Object.entries({ "without a GPU": {}, "with a GPU": { prepare: withGpu } });

/** The most draw calls and uploaded bytes of a frame in which a piece is carried over the table. */
export async function sentWhileCarrying(game, from) {
  const { page } = game;
  const most = { calls: 0, bytes: 0 };
  await game.drag(from, [600, 400], async () => {
    await game.settle();
    for (let step = 1; step <= 8; step++) {
      const before = await page.evaluate(
        () => ((window.sent = { calls: 0, bytes: 0 }), window.piecebox.inspect().frames),
      );
      await page.mouse.move(600 + 5 * step, 400);
      const [sent, after] = await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        return [window.sent, window.piecebox.inspect().frames];
      });
      for (const key in most) most[key] = Math.max(most[key], sent[key] / Math.max(after - before, 1));
    }
  });
  return most;
}
