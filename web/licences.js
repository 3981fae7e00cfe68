// The licence notices that build.sh puts into the page, in a dialog of the browser's own.

import { byId, textElement } from "./dom.js";
import { unpack } from "./packed.js";

const licencesDialog = () => /** @type {HTMLDialogElement} */ (byId("licences"));

/** @param {string} notice A line with the work's name, and then its licence. */
function describeWork(notice) {
  const [title, ...lines] = notice.split("\n");
  const paragraphs = lines.join("\n").split(/\n\s*\n/);
  const work = document.createElement("details");
  work.append(textElement("summary", title), ...paragraphs.map((text) => textElement("p", text)));
  return work;
}

export async function showLicences() {
  const notices = new TextDecoder()
    .decode(await unpack("notices"))
    .split("\n== ")
    .slice(1);
  byId("works").replaceChildren(...notices.map(describeWork));
  licencesDialog().showModal();
}

/** Whether they were open. */
export function closeLicences() {
  const wasOpen = licencesDialog().open;
  licencesDialog().close();
  return wasOpen;
}
