// What kind of page this is: the game or a gift, on its own or inside another page.

export const giftElement = document.getElementById("gift");

/** Starts every name in storage. All `file://` pages may share one storage, so each gift has its own. */
export const STORAGE_NAME = giftElement ? `piecebox-gift-${giftElement.dataset.id}` : "piecebox";

export const IS_EMBEDDED = window.top !== window;

/** An embedded page leaves the wheel and the focus to the page around it until it is clicked. */
export function isInBackground() {
  return IS_EMBEDDED && !document.hasFocus();
}
