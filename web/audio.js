// Plays what the game synthesises, which it fetches in slices between frames.

import { callGame } from "./loop.js";
import { borrowed } from "./memory.js";

const MUSIC_FADE_SECONDS = 0.4;
/** An effect that was not ready within this many milliseconds no longer fits what caused it. */
const LATEST_EFFECT_MS = 250;

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<number, AudioBuffer>} */
const clips = new Map();
/**
 * The clips still to be synthesised. The first is under way.
 * @type {{ clip: number, buffer: AudioBuffer | null, filled: number }[]}
 */
let jobs = [];
/** @type {{ clip: number, since: number } | null} */
let awaitedEffect = null;
/** @type {{ wanted: number | null, playing: number | null, stop: () => void }} */
const music = { wanted: null, playing: null, stop() {} };
const gains = { musicGain: 1, effectsGain: 1 };
/** @type {GainNode | null} */
let musicVolume = null;
let sliceTimer = 0;
/** Browsers allow sound only after the player has clicked, tapped or typed. */
let isAllowed = false;

/**
 * Puts a clip at the head of those to be made.
 * @param {number} clip
 */
function makeFirst(clip) {
  const job = jobs.find((it) => it.clip === clip) ?? { clip, buffer: null, filled: 0 };
  jobs = [job, ...jobs.filter((it) => it !== job)];
  sliceTimer ||= window.setTimeout(makeSlice);
}

/** The first call only opens the audio device, which takes long enough for one task. */
function makeSlice() {
  sliceTimer = 0;
  if (!audio) {
    audio = new AudioContext();
    const effects = Array.from({ length: wasm_exports.piecebox_effect_count() }, (_, clip) => clip);
    const others = effects.filter((clip) => !jobs.some((job) => job.clip === clip));
    jobs.push(...others.map((clip) => ({ clip, buffer: null, filled: 0 })));
  } else {
    const job = jobs[0];
    if (!callGame(() => wasm_exports.piecebox_render_sound(job.clip, job.filled))) return;
    if (job.buffer && job.filled === job.buffer.length) finishClip(job.clip, job.buffer);
  }
  if (jobs.length > 0) sliceTimer ||= window.setTimeout(makeSlice);
}

/** @param {CommandOf<"samples">} command */
export function receiveSamples({ samples, length, rate }) {
  const job = jobs[0];
  const slice = new Float32Array(borrowed(samples).slice().buffer);
  job.buffer ??= new AudioBuffer({ length, sampleRate: rate });
  job.buffer.copyToChannel(slice, 0, job.filled);
  job.filled += slice.length;
}

/**
 * @param {number} clip
 * @param {AudioBuffer} buffer
 */
function finishClip(clip, buffer) {
  jobs.shift();
  clips.set(clip, buffer);
  if (awaitedEffect?.clip === clip && performance.now() - awaitedEffect.since < LATEST_EFFECT_MS)
    playEffect({ clip });
  setMusic(music.wanted);
}

function mayPlay() {
  return isAllowed && !document.hidden && "AudioContext" in window;
}

/** @param {{ clip: number }} command */
export function playEffect({ clip }) {
  if (!mayPlay()) return;
  const buffer = clips.get(clip);
  awaitedEffect = buffer ? null : { clip, since: performance.now() };
  if (!audio || !buffer) return makeFirst(clip);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new GainNode(audio, { gain: gains.effectsGain })).connect(audio.destination);
  source.start();
}

/** @param {number | null} clip */
export function setMusic(clip) {
  const isNew = clip !== music.wanted;
  music.wanted = clip;
  if (clip === music.playing) return;
  music.stop();
  Object.assign(music, { playing: null, stop() {} });
  if (clip === null || !mayPlay()) return;
  const [context, buffer] = [audio, clips.get(clip)];
  if (!context || !buffer) return isNew || jobs.length === 0 ? makeFirst(clip) : undefined;

  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const volume = new GainNode(context, { gain: 0 });
  source.connect(volume).connect(context.destination);
  volume.gain.setTargetAtTime(gains.musicGain, context.currentTime, MUSIC_FADE_SECONDS / 4);
  source.start();
  music.playing = clip;
  musicVolume = volume;
  music.stop = () => {
    musicVolume = null;
    volume.gain.setTargetAtTime(0, context.currentTime, MUSIC_FADE_SECONDS / 6);
    source.stop(context.currentTime + MUSIC_FADE_SECONDS);
  };
}

/** @param {{ musicGain: number, effectsGain: number }} wanted */
export function setGains({ musicGain, effectsGain }) {
  Object.assign(gains, { musicGain, effectsGain });
  musicVolume?.gain.setTargetAtTime(musicGain, musicVolume.context.currentTime, 0.05);
}

/**
 * Opens the audio device and makes the effects, while nothing else is going on. Done at the first
 * sound, that would stall the pick-up that it belongs to.
 */
export function prepareSound() {
  if (!audio && !document.hidden && "AudioContext" in window) sliceTimer ||= window.setTimeout(makeSlice);
}

/** @param {CommandOf<"vibrate">} command */
export function vibrate({ pattern }) {
  if (navigator.userActivation?.hasBeenActive && !document.hidden) navigator.vibrate?.(pattern);
}

export function listenForSoundPermission() {
  const resume = () => {
    if (audio && audio.state !== "running" && !document.hidden) audio.resume().catch(() => {});
  };
  for (const type of ["mousedown", "pointerup", "keydown"]) {
    const unlock = () => {
      isAllowed ||= navigator.userActivation?.hasBeenActive ?? true;
      resume();
    };
    addEventListener(type, unlock, { capture: true });
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? audio?.suspend() : resume()));
}
