// The cells of the screen, and the differences that the host sends. src/guests/cells.rs writes them.

import { COLUMNS, ROWS } from "./screen.js";

const [SKIP, TEXT, REPEAT, BLANKS, ON_BLACK, COUNT] = [0x00, 0x40, 0x80, 0xc0, 0xf0, 0x3f];
const BLANK = 0x0720;

/** Each cell has its attribute in the high byte and its glyph in the low. */
export const blankCells = () => new Uint16Array(ROWS * COLUMNS).fill(BLANK);

/**
 * Applies the next difference in `bytes`.
 * @param {Uint16Array} cells
 * @param {Iterator<number>} bytes
 */
export function applyDifference(cells, bytes) {
  const next = () => bytes.next().value ?? SKIP;
  let attribute = 0;
  for (let at = 0, command = next(); command !== SKIP; command = next()) {
    if (command === BLANKS || command >= ON_BLACK) {
      attribute = (command === BLANKS ? next() : command - ON_BLACK) << 8;
      continue;
    }
    const [kind, count] = [command & ~COUNT, command & COUNT];
    if (kind === BLANKS) cells.fill(BLANK, at, at + count);
    else if (kind === TEXT) for (let cell = at; cell < at + count; cell++) cells[cell] = attribute | next();
    else if (kind === REPEAT) cells.fill(attribute | next(), at, at + count);
    at += count;
  }
}
