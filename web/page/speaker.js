// The speaker, which plays the samples that the machine makes.

/** @import {Bytes} from "./machine.js" */

/** A sound that would have to wait longer is dropped, so that the speaker keeps up with the screen. */
const LONGEST_WAIT_SECONDS = 1.5;

/** @type {AudioContext | undefined} */
let audio;
let busyUntil = 0;

/**
 * @param {{rate: number}} fields
 * @param {Bytes} bytes The samples, as 32-bit floats.
 */
export function playSound({ rate }, bytes) {
  // A browser allows sound only after the first key or tap.
  if (!navigator.userActivation.hasBeenActive) return;
  const context = (audio ??= new AudioContext());
  const start = Math.max(context.currentTime, busyUntil);
  if (start > context.currentTime + LONGEST_WAIT_SECONDS) return;
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(start);
  const end = (busyUntil = start + buffer.duration);
  // The context is suspended after the last sound, because a running one uses the processor.
  source.onended = () => busyUntil === end && context.suspend();
  context.resume();
}
