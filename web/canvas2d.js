// Drawing on a 2D canvas, for pictures, textures and panes.

/**
 * A canvas in main memory: these are drawn once and read once, so a GPU would only add copies.
 * @param {number[]} size
 */
export function createDrawing([width, height]) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const drawing = canvas.getContext("2d", { willReadFrequently: true });
  if (!drawing) throw new Error("the browser gave no canvas to draw on");
  drawing.imageSmoothingQuality = "high";
  return drawing;
}

/**
 * Only an `<img>` decodes SVG in every browser. Its scripts do not run there.
 * @param {Blob} blob
 */
export async function decodeSvg(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("the drawing cannot be read"));
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  return image;
}
