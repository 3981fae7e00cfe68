// Records the canvas as a video.

import { download } from "./files.js";

/** @type {MediaRecorder | null} */
let recorder = null;

/** Phones play the first, and the others are for browsers that cannot make it. */
const TYPES = ["video/mp4;codecs=avc1", "video/webm", "video/mp4"];

export function canRecord() {
  return "MediaRecorder" in window && "captureStream" in canvas;
}

/** @param {{ recording: Game.Recording }} command */
export function record({ recording }) {
  if (recording.step === "start") {
    const mimeType = TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    recorder = new MediaRecorder(canvas.captureStream(30), { mimeType, videoBitsPerSecond: 6e6 });
    return recorder.start();
  }
  if (recording.step === "save") {
    recorder?.addEventListener("dataavailable", ({ data }) => {
      const extension = data.type.includes("mp4") ? "mp4" : "webm";
      download(new File([data], `${recording.name}.${extension}`, { type: data.type }));
    });
  }
  recorder?.stop();
  recorder?.stream.getTracks().forEach((track) => track.stop());
  recorder = null;
}
