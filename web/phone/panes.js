// The scrolling part of the phone view: the panes that a program has stacked, as pictures and lines.

import { childrenByKey, make, makeLine } from "./elements.js";
import { Picture } from "./picture.js";
import { reflow, textOf } from "./reflow.js";
import { WHOLE_SCREEN } from "./screen.js";

/**
 * @import {Display, Rect, Screen} from "./screen.js"
 * @typedef {{key: string, text: string, make: () => HTMLElement}} Block A picture or a line.
 */

/** The width of a letter, as a share of the size of a monospaced font. */
const LETTER_WIDTH = 0.602;
/** The room that a line's left and right margins take. */
const MARGIN_PIXELS = 12;
/** The style sheet takes a wider page for a phone that is held sideways. */
const UPRIGHT_PIXELS = 540;
/** A picture of at least this many rows and at most this many columns is tall. */
const [TALL_ROWS, TALL_COLUMNS] = [16, 44];
/** A picture of at most this many rows is a heading, such as the score sheet above a ball pad. */
const HEADING_ROWS = 8;
/**
 * If at most this many lines are new, they are probably a command and its error, so the view
 * scrolls to their end and not their start.
 */
const SHORT_NEWS_LINES = 3;

export class Panes {
  element = make("div", "panes");
  #setChildren = childrenByKey(this.element);
  /** @type {WeakMap<HTMLElement, Picture>} */
  #pictures = new WeakMap();
  /** The panes and the text of each line, as they were last shown. */
  #shown = { panes: "", texts: new Set() };
  /**
   * Where to scroll to. It is kept until the user scrolls, so that it stays in view when the keyboard comes up.
   * @type {(() => number) | undefined}
   */
  #scrollTarget;
  #scrolledTo = 0;

  /**
   * @param {Display} display
   * @param {(index: number) => void} onClick
   */
  constructor(display, onClick) {
    this.display = display;
    this.onClick = onClick;
    this.element.addEventListener("scroll", () => {
      if (Math.abs(this.element.scrollTop - this.#scrolledTo) > 1) this.#scrollTarget = undefined;
    });
  }

  /**
   * @param {Screen} screen
   */
  show(screen) {
    const { cells, layout } = screen;
    const panes = layout.panes.length ? layout.panes : [{ text: WHOLE_SCREEN }];
    const columns = this.#columnsOfText(panes.some((pane) => !("text" in pane)));
    const blocks = panes.flatMap(/** @returns {Block[]} */ (pane) =>
      "text" in pane
        ? reflow(screen, pane.text, this.display, columns).map((line) => ({
            key: JSON.stringify(line),
            text: textOf(line.parts.flatMap(({ letters }) => letters)),
            make: () => makeLine(line, this.display, this.onClick),
          }))
        : [{ key: JSON.stringify(pane), text: "", make: () => this.#makePicture(pane) }],
    );
    const children = this.#setChildren(blocks.map((block) => [block.key, block.make]));
    for (const picture of children.flatMap((child) => this.#pictures.get(child) ?? [])) {
      // A phone held sideways has little height, so a map or a score sheet is placed beside the
      // other panes.
      const [, , rows, width] = picture.area;
      const isAboveButtons = rows <= HEADING_ROWS && Boolean(this.element.querySelector("button"));
      picture.canvas.classList.toggle("beside", isAboveButtons || (rows >= TALL_ROWS && width <= TALL_COLUMNS));
      picture.buttons = layout.buttons;
      picture.draw(cells, layout.caret);
    }
    const texts = blocks.map(({ text }) => text);
    const shown = { panes: JSON.stringify(panes), texts: new Set(texts) };
    if (shown.panes !== this.#shown.panes) this.#scrollTarget = () => 0;
    else if (panes.every((pane) => "text" in pane)) this.#findNews(children, texts, Boolean(layout.field));
    if (this.#scrollTarget) this.element.scrollTop = this.#scrollTarget();
    this.#shown = shown;
    this.element.querySelector(".caret")?.scrollIntoView({ block: "nearest" });
    this.#scrolledTo = this.element.scrollTop;
  }

  /**
   * How many characters fit across a line. Sideways, a picture may take half of the width.
   * @param {boolean} hasPicture
   */
  #columnsOfText(hasPicture) {
    const width = this.element.clientWidth / (hasPicture && innerWidth > UPRIGHT_PIXELS ? 2 : 1);
    return Math.floor((width - MARGIN_PIXELS) / (parseFloat(getComputedStyle(this.element).fontSize) * LETTER_WIDTH));
  }

  /**
   * Aims at the first new line, if lines were added at the end or most of them are new. A small
   * change, such as a moved highlight, leaves the view where the user has put it.
   * @param {HTMLElement[]} children
   * @param {string[]} texts
   * @param {boolean} isAsking
   */
  #findNews(children, texts, isAsking) {
    const areNew = texts.map((text) => !this.#shown.texts.has(text));
    const [first, count] = [areNew.indexOf(true), areNew.filter(Boolean).length];
    if (isAsking && areNew.at(-1) && texts.length - first <= SHORT_NEWS_LINES) this.#scrollTarget = () => this.element.scrollHeight;
    else if (areNew.at(-1) || count > texts.length / 2) this.#scrollTarget = () => (first <= 1 ? 0 : children[first].offsetTop);
  }

  /** @param {{grid: Rect} | {map: Rect}} pane */
  #makePicture(pane) {
    const area = "map" in pane ? pane.map : pane.grid;
    const [picture, [, , rows, columns]] = [new Picture(area, this.display, this.onClick), area];
    picture.canvas.classList.toggle("map", "map" in pane);
    picture.canvas.style.setProperty("--rows", String(rows));
    picture.canvas.style.setProperty("--columns", String(columns));
    this.#pictures.set(picture.canvas, picture);
    return picture.canvas;
  }
}
