// A part of the PC's screen, drawn cell for cell on a canvas with the PC's own font.

import { contains, indexOf, inkOf, paperOf, placeOf, rowsOf } from "./screen.js";

/** @import {Display, Rect} from "./screen.js" */

const [WIDTH, HEIGHT] = [8, 14];
/** Each dot is this many pixels across and down, so that it stays sharp when the page scales it. */
const SCALE = 3;
const CURSOR_ROWS = [11, 12];
/** Added to a cell's value while the cursor is on it. */
const HAS_CURSOR = 0x10000;

export class Picture {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {number[]} */
  #drawn = [];
  /**
   * A tap presses the nearest of these buttons. With none, it is a click on the cell itself.
   * @type {Rect[]}
   */
  buttons = [];

  /**
   * @param {Rect} area
   * @param {Display} display
   * @param {(index: number) => void} onClick
   */
  constructor(area, display, onClick) {
    this.area = area;
    this.display = display;
    Object.assign(this.canvas, { width: area[3] * WIDTH * SCALE, height: area[2] * HEIGHT * SCALE, ariaHidden: "true" });
    this.canvas.dataset.area = area.join(" ");
    this.canvas.onclick = (event) => onClick(this.#cellFor(event));
    this.#pen.scale(SCALE, SCALE);
  }

  /**
   * @param {Uint16Array} cells
   * @param {number[] | null} cursor The cursor's row and column, if it is shown.
   */
  draw(cells, cursor) {
    const cursorIndex = cursor && indexOf(cursor[0], cursor[1]);
    for (const index of rowsOf(this.area).flat()) {
      const cell = cells[index] + (index === cursorIndex ? HAS_CURSOR : 0);
      if (cell !== this.#drawn[index]) this.#drawCell(index, (this.#drawn[index] = cell));
    }
  }

  /**
   * @param {number} index
   * @param {number} cell
   */
  #drawCell(index, cell) {
    const [pen, { colours, glyphs }, [row, column]] = [this.#pen, this.display, placeOf(index)];
    const [left, top] = [(column - this.area[1]) * WIDTH, (row - this.area[0]) * HEIGHT];
    pen.fillStyle = colours[paperOf(cell >> 8)];
    pen.fillRect(left, top, WIDTH, HEIGHT);
    pen.fillStyle = colours[inkOf(cell >> 8)];
    glyphs[cell & 0xff].forEach((dots, y) => {
      if (cell & HAS_CURSOR && CURSOR_ROWS.includes(y)) dots = 0xff;
      for (let x = 0; x < WIDTH; x++) if (dots & (0x80 >> x)) pen.fillRect(left + x, top + y, 1, 1);
    });
  }

  /**
   * The cell that is nearest to a tap, among those of the buttons.
   * @param {MouseEvent} tap
   */
  #cellFor({ clientX, clientY }) {
    const [box, [top, left, height, width]] = [this.canvas.getBoundingClientRect(), this.area];
    /** @param {number} index */
    const distance = (index) => {
      const [row, column] = placeOf(index);
      const x = box.left + ((column - left + 0.5) * box.width) / width;
      const y = box.top + ((row - top + 0.5) * box.height) / height;
      return Math.hypot(x - clientX, y - clientY);
    };
    const all = rowsOf(this.area).flat();
    const inButtons = all.filter((index) => this.buttons.some((button) => contains(button, index)));
    return (inButtons.length ? inButtons : all).reduce((best, index) => (distance(index) < distance(best) ? index : best));
  }
}
