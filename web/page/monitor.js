// The picture, which the machine draws, and the same screen as text for screen readers.

/** @import {Bytes} from "./machine.js" */
import { hasPhoneView } from "../phone/controls.js";
import { sendInput } from "./inputs.js";
import { element } from "./page.js";

/** A taller picture would be slow to draw, so it is drawn at a half or a third and enlarged. */
const MOST_LINES = 1400;
const ROWS = 25;

const canvas = element("picture", HTMLCanvasElement);
const glass = element("glass", HTMLElement);
const screenText = element("screen-text", HTMLElement);
const newLines = element("new-lines", HTMLElement);
const context = canvas.getContext("2d", { alpha: false });
let cursorRow = 1;
let isCursorShown = false;
let isCropped = false;

/** The size in pixels that the picture should have. */
function pictureSize() {
  const lines = Math.max(canvas.getBoundingClientRect().height * devicePixelRatio, 1);
  const height = Math.round(lines / Math.ceil(lines / MOST_LINES));
  return { width: Math.round((height * 4) / 3), height };
}

export function setUpMonitor() {
  // A hidden tab reports no change of size, and the machine needs one to start with.
  if (!hasPhoneView()) sendInput({ size: pictureSize() });
  new ResizeObserver(() => {
    if (hasPhoneView()) return;
    sendInput({ size: pictureSize() });
    isCropped = glass.scrollHeight > glass.clientHeight;
    followCursor();
  }).observe(glass);
  canvas.addEventListener("click", ({ clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const x = Math.max(0, Math.floor(((clientX - left) / width) * canvas.width));
    const y = Math.max(0, Math.floor(((clientY - top) / height) * canvas.height));
    sendInput({ click: { x, y } });
    // A finger cannot hit one row, so a tap near the cursor's is enough to raise the keyboard.
    const row = ((clientY - top) / height) * ROWS + 0.5;
    if (isCursorShown && Math.abs(row - cursorRow) < 2) element("typing", HTMLElement).focus();
  });
  // A tap must not put the phone's keyboard away.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {{width: number, height: number}} size */
export function newPicture({ width, height }) {
  Object.assign(canvas, { width, height });
}

/**
 * @param {{x: number, y: number, width: number}} area
 * @param {Bytes} rgba
 */
export function drawPixels({ x, y, width }, rgba) {
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  context?.putImageData(new ImageData(pixels, width), x, y);
}

/** @param {{text: string, title: string, row: number, hasCursor: boolean}} screen */
export function showText({ text, title, row, hasCursor }) {
  const oldLines = new Set(screenText.textContent.split("\n"));
  screenText.textContent = text;
  // A screen reader already speaks what is typed, so a change to the cursor's line alone is left out.
  const changed = text.split("\n").filter((line) => !oldLines.has(line));
  if (changed.length > 1 || row !== cursorRow) newLines.textContent = changed.join("\n");
  if (document.title !== title) document.title = title;
  [cursorRow, isCursorShown] = [row, hasCursor];
  followCursor();
}

function followCursor() {
  if (isCropped) glass.scrollTop = (canvas.clientHeight * (cursorRow + 3)) / (ROWS + 2) - glass.clientHeight;
}
