// The PC's screen, drawn with its own font on two canvases, one for each half.

import { COLUMNS, ROWS, blankCells } from "./cells.js";

/** @typedef {{glyphs: number[][], pictures: string, colours: number[]}} Display */

const HALF = COLUMNS / 2;
const [WIDTH, HEIGHT] = [8, 14];
/** Each dot is this many pixels across and down, so that it stays sharp when the page scales it. */
const SCALE = 3;
const CURSOR_ROWS = [11, 12];

export class Screen {
  #drawn = blankCells().fill(0xffff);
  #cursor = -1;

  /**
   * @param {HTMLCanvasElement[]} halves
   * @param {Display} display
   * @param {(row: number, column: number) => void} onClick
   */
  constructor(halves, display, onClick) {
    this.display = display;
    this.colours = display.colours.map((colour) => `#${colour.toString(16).padStart(6, "0")}`);
    this.pens = halves.map((canvas, half) => {
      [canvas.width, canvas.height] = [HALF * WIDTH * SCALE, ROWS * HEIGHT * SCALE];
      canvas.onclick = ({ clientX, clientY }) => {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const part = (/** @type {number} */ share, /** @type {number} */ parts) =>
          Math.max(0, Math.min(parts - 1, Math.floor(share * parts))) + 1;
        onClick(part((clientY - top) / height, ROWS), half * HALF + part((clientX - left) / width, HALF));
      };
      const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
      pen.scale(SCALE, SCALE);
      return pen;
    });
  }

  /**
   * @param {Uint16Array} cells
   * @param {number[] | null} place The cursor's row and column, if it is shown.
   */
  draw(cells, place) {
    const cursor = place ? (place[0] - 1) * COLUMNS + place[1] - 1 : -1;
    cells.forEach((cell, at) => {
      if (cell !== this.#drawn[at] || at === cursor || at === this.#cursor) this.#drawCell(at, cell, at === cursor);
    });
    this.#drawn.set(cells);
    this.#cursor = cursor;
  }

  /**
   * @param {number} at
   * @param {number} cell
   * @param {boolean} hasCursor
   */
  #drawCell(at, cell, hasCursor) {
    const pen = this.pens[Math.floor(at / HALF) % 2];
    const [left, top] = [(at % HALF) * WIDTH, Math.floor(at / COLUMNS) * HEIGHT];
    pen.fillStyle = this.colours[(cell >> 12) & 7];
    pen.fillRect(left, top, WIDTH, HEIGHT);
    pen.fillStyle = this.colours[(cell >> 8) & 15];
    this.display.glyphs[cell & 0xff].forEach((dots, y) => {
      if (hasCursor && CURSOR_ROWS.includes(y)) dots = 0xff;
      for (let x = 0; x < WIDTH; x++) if (dots & (0x80 >> x)) pen.fillRect(left + x, top + y, 1, 1);
    });
  }

  /**
   * The text of each line.
   * @param {Uint16Array} cells
   */
  lines(cells) {
    const text = Array.from(cells, (cell) => this.display.pictures[cell & 0xff]).join("");
    return Array.from({ length: ROWS }, (_, row) => text.slice(row * COLUMNS, (row + 1) * COLUMNS));
  }
}
