// The parts of the page that build.sh has packed into elements.

import { byId } from "./dom.js";

/** @param {string} text */
export function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The game starts before the browser has read the parts that follow its script. */
export const wholePage = new Promise((resolve) => {
  if (document.readyState !== "loading") resolve(null);
  document.addEventListener("readystatechange", resolve);
});

/**
 * The bytes that build.sh gzipped into an element.
 * @param {string} id
 */
export async function unpack(id) {
  if (!document.getElementById(id)?.nextElementSibling) await wholePage;
  const packed = new Response(fromBase64(byId(id).textContent ?? ""));
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
