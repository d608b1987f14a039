// Making the phone view's elements. Whatever comes from the PC is set as text, never as markup.

import { cellOf, isReworded, runs, textOf } from "./reflow.js";
import { inkOf, paperOf } from "./screen.js";

/**
 * @import {Letter, Line} from "./reflow.js"
 * @import {Display} from "./screen.js"
 */

/** A button of up to this many cells has its label in the middle. A wider one is a row of a list. */
const SHORT_BUTTON_CELLS = 20;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * Returns a function that sets the children of `parent`, each given as a key and a way to make it.
 * A child whose key is unchanged is kept, because a button that is replaced under a finger loses the tap.
 * @param {HTMLElement} parent
 * @returns {(wanted: [key: string, make: () => HTMLElement][]) => HTMLElement[]}
 */
export function childrenByKey(parent) {
  /** @type {Map<string, HTMLElement>} */
  let kept = new Map();
  return (wanted) => {
    kept = new Map(wanted.map(([key, makeChild]) => [key, kept.get(key) ?? makeChild()]));
    const children = [...kept.values()];
    for (const child of [...parent.children]) if (!children.some((it) => it === child)) child.remove();
    children.forEach((child, at) => child === parent.children[at] || parent.insertBefore(child, parent.children[at] ?? null));
    return children;
  };
}

/**
 * @param {Line} line
 * @param {Display} display
 * @param {(index: number) => void} onClick
 */
export function makeLine({ parts, paper, isCentred, followsGap }, { colours }, onClick) {
  const line = make("div", "line");
  line.style.backgroundColor = colours[paper];
  const kinds = { centred: isCentred, "after-gap": followsGap, choices: parts.some((part) => part.button), prose: parts.every(isReworded) };
  for (const [name, isSo] of Object.entries(kinds)) line.classList.toggle(name, Boolean(isSo));
  for (const part of parts) {
    const element = line.appendChild(make(part.button ? "button" : "span", "", ...coloured(part.letters, part.paper, colours)));
    element.style.backgroundColor = colours[part.paper];
    // Buttons and their labels share a row as they do on the monitor, so a form's rows line up.
    element.style.flexGrow = String(part.width);
    if (part.button) {
      element.classList.toggle("short", part.button[3] <= SHORT_BUTTON_CELLS);
      element.onclick = () => onClick(cellOf(part));
    } else if (!kinds.choices && !isReworded(part)) {
      line.onclick = (event) => onClick(part.letters[nearestLetter(element, event)].index);
    }
  }
  return line;
}

/**
 * @param {Letter[]} letters
 * @param {number} paper The background that the letters are shown on.
 * @param {string[]} colours
 */
function coloured(letters, paper, colours) {
  return runs(letters, ({ attribute, hasCaret }) => (hasCaret ? "caret" : attribute)).map((run) => {
    const [{ attribute, hasCaret }] = run;
    const span = make("span", hasCaret ? "caret" : "", textOf(run));
    span.style.color = colours[inkOf(attribute)];
    if (paperOf(attribute) !== paper) span.style.backgroundColor = colours[paperOf(attribute)];
    return span;
  });
}

/**
 * The position in an element's text of the letter that is nearest to a tap.
 * @param {HTMLElement} element
 * @param {MouseEvent} tap
 */
function nearestLetter(element, { clientX, clientY }) {
  const range = document.createRange();
  const distances = [...element.children].flatMap(({ firstChild, textContent }) =>
    textContent.split("").map((_, at) => {
      range.setStart(/** @type {Node} */ (firstChild), at);
      range.setEnd(/** @type {Node} */ (firstChild), at + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      // A letter on the tapped row is better than any letter on another.
      return Math.abs(x + width / 2 - clientX) + 100 * Math.abs(y + height / 2 - clientY);
    }),
  );
  return distances.indexOf(Math.min(...distances));
}
