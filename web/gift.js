// The page's own source, from which a gift is made, and the puzzle inside a gift.

import { giftElement } from "./edition.js";
import { offer } from "./files.js";
import { parcel } from "./memory.js";

/** Taken before the game changes it. The large scripts never change, and are read only when needed. */
const shell = `${document.head.outerHTML}<body>${document.querySelector("main")?.outerHTML}`;

export async function readOwnPage() {
  const parts = [...document.querySelectorAll("script[data-part]")].map((part) => part.outerHTML);
  return parcel(new TextEncoder().encode(`<html lang="en">${shell}\n${parts.join("\n")}</body></html>`));
}

export function offerOwnGift() {
  const mark = [...document.childNodes].find((node) => node instanceof Comment);
  offer([new File([`<!--${mark?.textContent}-->`, giftElement?.outerHTML ?? ""], "This gift")]);
}
