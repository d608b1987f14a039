// The speaker, which plays the samples that the machine makes.

/** @import {Bytes} from "./machine.js" */

/** A sound that would have to wait longer is dropped, so that the speaker keeps up with the screen. */
const LONGEST_WAIT_SECONDS = 1.5;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Set<AudioBufferSourceNode>} The sounds that have not ended yet. */
const sounds = new Set();
let busyUntil = 0;
let lastAskedAt = 0;

// Safari starts sound only soon after a key or a tap. If it has refused, the next one tries again.
for (const type of ["keydown", "pointerup"]) {
  document.addEventListener(type, () => {
    if (!audio || audio.state === "running" || sounds.size === 0) return;
    if (performance.now() - lastAskedAt > LONGEST_WAIT_SECONDS * 1000) {
      for (const stale of sounds) stale.stop();
      busyUntil = 0;
    }
    audio.resume();
  });
}

/**
 * @param {{rate: number, isBackground: boolean}} fields The drive's sounds are in the background: they never
 * wait for another sound, and never make one wait.
 * @param {Bytes} bytes The samples, as 32-bit floats.
 */
export function playSound({ rate, isBackground }, bytes) {
  // No browser allows sound before the first key or tap.
  if (navigator.userActivation?.hasBeenActive === false) return;
  if (isBackground && sounds.size > 0) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  const start = Math.max(context.currentTime, busyUntil);
  if (start > context.currentTime + LONGEST_WAIT_SECONDS) return;
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(start);
  sounds.add(source);
  [busyUntil, lastAskedAt] = [isBackground ? 0 : start + buffer.duration, performance.now()];
  // The context is suspended after the last sound, because a running one uses the processor.
  source.onended = () => sounds.delete(source) && sounds.size === 0 && context.suspend();
}
