// The steps by which two players come to one table.

import { until } from "./engines.js";

/** Waits for a field to hold something. */
export function textOf(game, name) {
  return until(name, () => game.control("textbox", name).inputValue());
}

/** Leaves the host's dialog open. */
export async function invite(host) {
  if (!(await host.control("dialog", "Play together").isVisible())) {
    await host.click("More");
    await host.click("Play together", "menuitem");
  }
  if (await host.control("button", "Invite").isVisible()) await host.click("Invite");
  return textOf(host, "Invitation");
}

export async function replyTo(guest, invitation, name) {
  await guest.click("Join a puzzle");
  await guest.enter("Your name", name, "textbox");
  await guest.enter("Invitation", invitation, "textbox");
  await guest.click("Join");
  return textOf(guest, "Reply");
}

export async function connect(host, reply) {
  await host.enter("Reply", reply, "textbox");
  await host.click("Connect");
}

/** Waits until the table that `inspect` gives is as `holds` wants it. */
export function tableWhere(inspect, holds) {
  return until(String(holds), async () => {
    const { settled, jigsaw } = await inspect();
    return settled && jigsaw && holds(jigsaw) && jigsaw;
  });
}
