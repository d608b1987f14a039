// The PC's screen as a page receives it: its cells, and the program's description of them.

export const ROWS = 25;
export const COLUMNS = 80;

/**
 * src/pc/display/layout.rs writes a Layout, and says what each part means.
 * @typedef {[top: number, left: number, height: number, width: number]} Rect Counted from 1.
 * @typedef {[attribute: number, text: string]} Piece
 * @typedef {{question: string, text: string, caret: number, limit: number, isOffer: boolean}} TextField
 * @typedef {{click: Rect} | {key: string} | {answer: string}} Press
 * @typedef {{text: Rect} | {grid: Rect} | {map: Rect}} Pane
 * @typedef {object} Layout
 * @property {Pane[]} panes
 * @property {Rect[]} buttons
 * @property {[label: string, press: Press][]} bar
 * @property {[Rect, Piece[]][]} texts
 * @property {[Rect, Piece[]][]} messages
 * @property {[Rect, TextField] | null} field
 * @property {[row: number, column: number] | null} caret
 */

/**
 * The PC's font as rows of dots, the character that each glyph stands for, and the 16 colours.
 * @typedef {{glyphs: number[][], pictures: string, colours: string[]}} Display
 */

/**
 * Each cell has its attribute in the high byte and its glyph in the low.
 * @typedef {{cells: Uint16Array, layout: Layout}} Screen
 */

/**
 * The layout of a blank screen, which has its cursor in the corner.
 * @type {Layout}
 */
export const BLANK_LAYOUT = { panes: [], buttons: [], bar: [], texts: [], messages: [], field: null, caret: [1, 1] };
/** @type {Rect} */
export const WHOLE_SCREEN = [1, 1, ROWS, COLUMNS];

/** @type {(row: number, column: number) => number} */
export const indexOf = (row, column) => (row - 1) * COLUMNS + column - 1;

/** @type {(index: number) => [row: number, column: number]} */
export const placeOf = (index) => [Math.floor(index / COLUMNS) + 1, (index % COLUMNS) + 1];

/**
 * The index of every cell in an area, row by row.
 * @type {(area: Rect) => number[][]}
 */
export const rowsOf = ([top, left, height, width]) =>
  Array.from({ length: height }, (_, down) => Array.from({ length: width }, (_, across) => indexOf(top + down, left + across)));

/** @type {(area: Rect) => number} */
export const middleOf = ([top, left, height, width]) => indexOf(top + (height >> 1), left + (width >> 1));

/** @type {(area: Rect, index: number) => boolean} */
export function contains([top, left, height, width], index) {
  const [row, column] = placeOf(index);
  return row >= top && row < top + height && column >= left && column < left + width;
}

/** @type {(attribute: number) => number} */
export const inkOf = (attribute) => attribute & 15;
/** @type {(attribute: number) => number} */
export const paperOf = (attribute) => (attribute >> 4) & 7;
