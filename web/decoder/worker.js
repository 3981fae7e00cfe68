// Runs the decoder (see decoder/src/exports.rs) on one file. The page then ends this worker.

/** @param {MessageEvent<{ module: WebAssembly.Module, file: Blob }>} event */
async function decode({ data: { module, file } }) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  /** @type {Promise<object>} */
  let result = Promise.resolve({});
  /** @type {(address: number, length: number) => Uint8ClampedArray<ArrayBuffer>} */
  const view = (address, length) => new Uint8ClampedArray(memory.buffer, address >>> 0, length);
  let toldShare = 0;

  /** @type {Record<string, (...numbers: number[]) => void>} */
  const worker = {
    read_file: (into) => view(into, bytes.length).set(bytes),
    tell_progress(share) {
      if (share >= toldShare + 0.02) postMessage({ share: (toldShare = share) });
    },
    take_pixels(rgba, width, height, orientation) {
      const pixels = new ImageData(view(rgba, width * height * 4), width, height);
      result = createImageBitmap(pixels).then((bitmap) => ({ bitmap, orientation }));
    },
    take_jpeg(jpeg, length, orientation) {
      result = createImageBitmap(new Blob([view(jpeg, length)])).then((bitmap) => ({ bitmap, orientation }));
    },
    take_refusal(text, length) {
      result = Promise.resolve({ refusal: new TextDecoder().decode(view(text, length)) });
    },
  };
  const { exports } = await WebAssembly.instantiate(module, { worker });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  /** @type {(length: number) => void} */ (exports.decode_file)(bytes.length);
  const message = await result;
  postMessage(
    message,
    Object.values(message).filter((value) => value instanceof ImageBitmap),
  );
}

// A panic of the decoder arrives here as an exception.
onmessage = (event) => decode(event).catch((error) => postMessage({ failure: String(error) }));
