// Turns a part of the 80-column screen into lines that a narrow page can wrap. It makes no elements.
//
// The steps are: put in the program's own wording, blank out frames and whatever is shown
// elsewhere, gather each button's cells, and then trim each row.

import { contains, indexOf, middleOf, paperOf, rowsOf } from "./screen.js";

/** @import {Display, Layout, Rect, Screen} from "./screen.js" */

/**
 * A character, with the index of the cell that it came from.
 * @typedef {{text: string, attribute: number, index: number, isReworded?: boolean, hasCaret?: boolean}} Letter
 */
/**
 * Some text that is `width` cells wide on the monitor. It is a button if it has a `button` area.
 * @typedef {{letters: Letter[], paper: number, width?: number, button?: Rect}} Part
 */
/** @typedef {{parts: Part[], paper: number, isCentred?: boolean, followsGap?: boolean}} Line */

const FRAME = /[─-╿]/;
/** A row of prose that reaches this column was probably wrapped there, and goes on in the next. */
const WRAP_COLUMN = 70;

/**
 * @param {Screen} screen
 * @param {Rect} area
 * @param {Display} display
 * @param {number} columns How many characters fit across the page.
 * @returns {Line[]}
 */
export function reflow({ cells, layout }, area, display, columns) {
  const letters = lettersOf({ cells, layout }, display);
  /** @type {(indexes: number[]) => Part} */
  const partOf = (indexes) => ({ letters: indexes.flatMap((index) => letters[index]), paper: usualPaper(cells, indexes) });
  /** @type {(index: number) => Rect | undefined} */
  const buttonAt = (index) => layout.buttons.findLast((button) => contains(button, index));

  const rows = rowsOf(area).map((row) => ({
    paper: usualPaper(cells, row.every(buttonAt) ? row : row.filter((index) => !buttonAt(index))),
    parts: runs(row, buttonAt).map((run) => ({ ...partOf(run), width: run.length, button: buttonAt(run[0]) })),
  }));
  mergeTallButtons(rows);
  const margins = marginsOf(rows, columns);

  /** @type {Line[]} */
  const lines = [];
  /** @type {Letter[] | undefined} */
  let proseAbove;
  let followsGap = false;
  for (const [number, { paper, parts: all }] of rows.entries()) {
    const parts = all.filter(hasText);
    const isText = parts.length === 1 && !parts[0].button;
    const row = isText ? parts[0].letters : undefined;
    // An editor's lines are never joined, because the user must see where each one ends.
    if (row && proseAbove && !layout.caret && continues(proseAbove, row)) {
      lines.at(-1)?.parts[0].letters.push({ ...row[0], text: " " }, ...trimmed(row));
    } else if (row && all.length === 1 && !isReworded(parts[0])) {
      lines.push({ ...textLine(parts[0], margins[number]), followsGap });
    } else if (parts.length) {
      lines.push({ paper, parts: parts.map((part) => ({ ...part, letters: squeezed(trimmed(part.letters)) })), followsGap });
    }
    proseAbove = row;
    // A row that is empty only because the program gave replacement text for it does not count as a
    // blank line.
    if (all.some((part) => part.letters.length)) followsGap = !parts.length && lines.length > 0;
  }
  return lines;
}

/**
 * What to show for each cell. When the program gives replacement text for an area, all of that text
 * goes in the area's first cell.
 * @param {Screen} screen
 * @param {Display} display
 * @returns {Letter[][]}
 */
function lettersOf({ cells, layout }, { pictures }) {
  const textAt = (/** @type {number} */ index) => pictures[cells[index] & 0xff] ?? " ";
  /** @type {Letter[][]} */
  const letters = Array.from(cells, (cell, index) => [{ text: textAt(index).replace(FRAME, " "), attribute: cell >> 8, index }]);
  if (layout.caret) letters[indexOf(...layout.caret)][0].hasCaret = true;
  for (const [area, pieces] of layout.texts) {
    for (const index of rowsOf(area).flat()) letters[index] = [];
    const index = indexOf(area[0], area[1]);
    letters[index] = pieces.flatMap(([attribute, words]) => [...words].map((text) => ({ text, attribute, index, isReworded: true })));
  }
  for (const index of shownElsewhere(layout, textAt).flatMap(rowsOf).flat()) letters[index] = [];
  return letters;
}

/**
 * The areas of the field, the messages and the bar's buttons. A button that is one word of a
 * sentence, as in "Abort, Retry, Fail?", also stays in that sentence.
 * @param {Layout} layout
 * @param {(index: number) => string} textAt
 * @returns {Rect[]}
 */
function shownElsewhere({ bar, messages, field }, textAt) {
  const buttons = bar.flatMap(([, press]) => ("click" in press ? [press.click] : []));
  const isApart = (/** @type {Rect} */ [top, left, , width]) => !/[,?/)\]]/.test(textAt(indexOf(top, left + width)));
  return [...buttons.filter(isApart), ...messages.map(([area]) => area), ...(field ? [field[0]] : [])];
}

/**
 * Moves all the text of a button that is several rows high into its first row.
 * @param {{parts: Part[]}[]} rows
 */
function mergeTallButtons(rows) {
  /** @type {Map<Rect, Part>} */
  const firstParts = new Map();
  for (const part of rows.flatMap(({ parts }) => parts)) {
    if (!part.button || part.button[2] === 1 || !hasText(part)) continue;
    const first = firstParts.get(part.button);
    if (first) first.letters = [...trimmed(first.letters), { ...part.letters[0], text: "\n" }, ...trimmed(part.letters.splice(0))];
    else firstParts.set(part.button, part);
  }
}

/**
 * Neighbouring rows of plain text keep their spacing if all of them fit, so that a narrow table stays
 * lined up. For each such row this gives the number of blanks to take off its start.
 * @param {{parts: Part[], paper: number}[]} rows
 * @param {number} columns
 * @returns {(number | undefined)[]}
 */
function marginsOf(rows, columns) {
  const blocks = runs(rows, ({ parts, paper }) => parts.length === 1 && hasText(parts[0]) && !isReworded(parts[0]) && paper);
  return blocks.flatMap((block) => {
    const texts = block.map(({ parts }) => parts[0].letters);
    const margin = Math.min(...texts.map(indent));
    const fits = texts.every((letters) => letters.findLastIndex(isVisible) - margin < columns);
    return block.map(() => (fits ? margin : undefined));
  });
}

/**
 * A row with no buttons.
 * @param {Part} part
 * @param {number | undefined} margin
 * @returns {Line}
 */
function textLine({ letters, paper }, margin) {
  const [before, words] = [indent(letters), trimmed(letters)];
  const isCentred = before > 6 && Math.abs(letters.length - words.length - 2 * before) <= 2;
  const keepsSpacing = margin !== undefined && !isCentred;
  return { paper, isCentred, parts: [{ paper, letters: keepsSpacing ? letters.slice(margin, before + words.length) : squeezed(words) }] };
}

/**
 * Whether `row` goes on with the sentence of the row above it.
 * @type {(above: Letter[], row: Letter[]) => boolean}
 */
function continues(above, row) {
  const [first, second] = [above, row].map((letters) => textOf(trimmed(letters)));
  const isProse = ![...above, ...row].some((letter) => letter.isReworded) && !/ {3}/.test(`${first}\n${second}`);
  const end = indent(above) + first.length + 1 + second.split(" ")[0].length;
  return isProse && indent(above) === indent(row) && first.length > WRAP_COLUMN / 2 && end >= WRAP_COLUMN && /^[\w"(]/.test(second);
}

/**
 * The cell to click for a button. It avoids any other button that lies on top of that one.
 * @type {(part: Part) => number}
 */
export const cellOf = ({ letters, button }) =>
  button && letters.some(({ index }) => index === middleOf(button)) ? middleOf(button) : letters[0].index;

/**
 * Splits a list wherever `keyOf` changes.
 * @type {<T>(items: T[], keyOf: (item: T) => unknown) => T[][]}
 */
export function runs(items, keyOf) {
  const keys = items.map(keyOf);
  const starts = [...keys.keys()].filter((at) => at === 0 || keys[at] !== keys[at - 1]);
  return starts.map((start, number) => items.slice(start, starts[number + 1]));
}

/** @type {(cells: Uint16Array, indexes: number[]) => number} */
function usualPaper(cells, indexes) {
  const counts = Array(8).fill(0);
  for (const index of indexes) counts[paperOf(cells[index] >> 8)]++;
  return counts.indexOf(Math.max(...counts));
}

/** @type {(letters: Letter[]) => string} */
export const textOf = (letters) => letters.map(({ text }) => text).join("");
/** @type {(letter: Letter | undefined) => boolean} */
const isVisible = (letter) => letter?.text !== " " || Boolean(letter.hasCaret);
/** @type {(part: Part) => boolean} */
const hasText = ({ letters }) => letters.some(isVisible);
/** @type {(part: Part) => boolean} */
export const isReworded = ({ letters }) => letters.some((letter) => letter.isReworded);
/** @type {(letters: Letter[]) => number} */
const indent = (letters) => letters.findIndex(isVisible);
/** @type {(letters: Letter[]) => Letter[]} */
const trimmed = (letters) => letters.slice(indent(letters), letters.findLastIndex(isVisible) + 1);
/**
 * Shortens every gap to two blanks, except in the program's own wording.
 * @type {(letters: Letter[]) => Letter[]}
 */
const squeezed = (letters) => letters.filter((letter, at) => letter.isReworded || [0, 1, 2].some((back) => isVisible(letters[at - back])));
