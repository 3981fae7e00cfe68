// The page's own source, from which a gift is made, and the puzzle inside a gift.

import { giftElement } from "./edition.js";
import { offer } from "./files.js";
import { parcel } from "./memory.js";
import { wholePage } from "./packed.js";
import { pageText } from "./words.js";

/** Taken before the game changes it. The large scripts never change, and are read only when needed. */
const shell = `${document.head.outerHTML}<body>${document.querySelector("main")?.outerHTML}`;

export async function readOwnPage() {
  await wholePage;
  const parts = [...document.querySelectorAll("script[data-part]")].map((part) => part.outerHTML);
  // A preview that runs no script can only be in the giver's language.
  const words = `<p>${pageText("needs-script")}</p><p>${pageText("preview")}</p>`;
  const reworded = shell.replace(/(<noscript>)[^]*(<\/noscript>)/, (_, open, close) => open + words + close);
  const { lang, dir } = document.documentElement;
  return parcel(
    new TextEncoder().encode(
      `<html lang="${lang}" dir="${dir}">${reworded}\n${parts.join("\n")}</body></html>`,
    ),
  );
}

export function offerOwnGift() {
  const mark = [...document.childNodes].find((node) => node instanceof Comment);
  offer([new File([`<!--${mark?.textContent}-->`, giftElement?.outerHTML ?? ""], pageText("gift"))]);
}
