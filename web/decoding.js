// Runs the game's own decoder in a worker, for the files that the browser cannot read.

import { unpack } from "./packed.js";

/** A decoder that says nothing for so long is taken to be stuck. */
const PATIENCE_MS = 45_000;

/** @type {Promise<{ module: WebAssembly.Module, script: string }> | undefined} */
let loading;

async function load() {
  const [module, script] = await Promise.all([
    unpack("decoder").then(WebAssembly.compile),
    unpack("decoder-worker"),
  ]);
  return { module, script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
}

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<{ bitmap: ImageBitmap, orientation: number } | { refusal: string }>}
 */
export async function decodeInWorker(file, signal, onProgress) {
  const { module, script } = await (loading ??= load());
  signal.throwIfAborted();
  const worker = new Worker(script);
  let timer = 0;
  try {
    return await new Promise((resolve, reject) => {
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error("the decoder is stuck")), PATIENCE_MS);
      };
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = () =>
        resolve({ refusal: "The file needs a worker to decode it, which this page may not start." });
      worker.onmessage = ({ data }) => {
        if (data.failure) return reject(new Error(data.failure));
        if (!data.share) return resolve(data);
        onProgress(data.share);
        wait();
      };
      worker.postMessage({ module, file });
      wait();
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
