// The game's links: WebRTC data channels to other players, and a WebSocket to a broker.

import { runSoon } from "./loop.js";
import { borrowed, parcel } from "./memory.js";
import { BROKER, ICE_SERVERS } from "./servers.js";

/** A server that does not answer must not hold up the candidates that there are. */
const GATHERING_MS = 5000;
/** A channel closes if it is handed more than its buffer holds. */
const MOST_BUFFERED = 1_000_000;
const FAREWELL_MS = 2000;

/**
 * @typedef {object} Link
 * @property {RTCDataChannel | WebSocket} channel
 * @property {RTCPeerConnection} [peer]
 * @property {Uint8Array<ArrayBuffer>[]} unsent
 */

/** @type {Map<number, Link>} */
const openLinks = new Map();
/** @type {Game.LinkReport[]} */
let linkReports = [];
let hiddenTicker = 0;

/** @param {Game.LinkReport} news */
function reportOnLink(news) {
  linkReports.push(news);
  runSoon();
}

export function takeLinkReports() {
  const taken = linkReports;
  linkReports = [];
  return taken;
}

/**
 * @param {RTCPeerConnection} peer
 * @param {Game.LinkPlan} plan
 */
async function describePeer(peer, plan) {
  if (plan.kind === "answer") await peer.setRemoteDescription({ type: "offer", sdp: plan.offer });
  const gathered = new Promise((resolve) => {
    peer.onicecandidate = ({ candidate }) => candidate ?? resolve(null);
    setTimeout(resolve, GATHERING_MS);
  });
  await peer.setLocalDescription();
  await gathered;
  return peer.localDescription?.sdp ?? "";
}

/**
 * @param {number} link
 * @param {Game.LinkPlan} plan
 * @returns {Link}
 */
function connect(link, plan) {
  if (plan.kind === "broker") return { channel: new WebSocket(BROKER, "mqtt"), unsent: [] };
  const peer = new RTCPeerConnection({ iceServers: ICE_SERVERS });
  const channel = peer.createDataChannel("table", { negotiated: true, id: 0 });
  const closed = () => reportOnLink({ type: "closed", link });
  // While a reply is on its way, the state may pass through `failed` and still connect.
  peer.onconnectionstatechange = () =>
    peer.connectionState === "failed" && channel.readyState !== "connecting" && closed();
  channel.bufferedAmountLowThreshold = MOST_BUFFERED / 2;
  channel.onbufferedamountlow = () => sendUnsent(link);
  describePeer(peer, plan).then((sdp) => reportOnLink({ type: "described", link, sdp }), closed);
  return { channel, peer, unsent: [] };
}

/** @param {CommandOf<"openLink">} command */
export function openLink({ link, plan }) {
  let opened;
  try {
    opened = connect(link, plan);
  } catch {
    return reportOnLink({ type: "closed", link });
  }
  opened.channel.binaryType = "arraybuffer";
  opened.channel.onopen = () => reportOnLink({ type: "open", link });
  opened.channel.onclose = () => reportOnLink({ type: "closed", link });
  opened.channel.onmessage = (/** @type {MessageEvent} */ { data }) => {
    if (data instanceof ArrayBuffer)
      reportOnLink({ type: "received", link, bytes: parcel(new Uint8Array(data)) });
  };
  openLinks.set(link, opened);
  if (hiddenTicker) return;
  // A hidden page gets no frames, and a host's guests still need their answers and time limits.
  hiddenTicker = window.setInterval(() => document.hidden && openLinks.size > 0 && runSoon(), 1000);
  addEventListener("pagehide", () => openLinks.forEach(({ peer }) => peer?.close()));
}

/** @param {CommandOf<"acceptAnswer">} command */
export function acceptAnswer({ link, answer }) {
  const accepted = openLinks.get(link)?.peer?.setRemoteDescription({ type: "answer", sdp: answer });
  accepted?.catch(() => reportOnLink({ type: "closed", link }));
}

/** @param {number} link */
function sendUnsent(link) {
  const { channel, unsent = [] } = openLinks.get(link) ?? {};
  const isOpen = channel?.readyState === "open" || channel?.readyState === WebSocket.OPEN;
  while (isOpen && unsent.length > 0 && channel.bufferedAmount < MOST_BUFFERED)
    channel.send(/** @type {Uint8Array<ArrayBuffer>} */ (unsent.shift()));
}

/** @param {CommandOf<"sendOnLink">} command */
export function sendOnLink({ link, bytes }) {
  openLinks.get(link)?.unsent.push(borrowed(bytes).slice());
  sendUnsent(link);
}

/** @param {CommandOf<"closeLink">} command */
export function closeLink({ link }) {
  const { channel, peer } = openLinks.get(link) ?? {};
  openLinks.delete(link);
  if (!channel) return;
  channel.onopen = channel.onclose = channel.onmessage = null;
  channel.close();
  setTimeout(() => peer?.close(), FAREWELL_MS);
}
