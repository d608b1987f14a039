// Telling the user things, and asking questions. Both show above the picture and the panels.

import { buttonRow, element, make } from "./page.js";

/** @typedef {Record<string, () => unknown>} Actions The labels of some buttons, and what each does. */

/** A notice counts as read if the user presses a key or clicks after it has shown for this long. */
const READING_MILLISECONDS = 4000;
const MOST_NOTICES = 3;
const MOST_LISTED = 6;

const notices = element("notice", HTMLElement);
const question = element("question", HTMLDialogElement);
/** @type {WeakMap<Element, number>} The time from which a key or a click removes each notice. */
const readAt = new WeakMap();
/** Questions wait their turn, so that an answer is never taken for another question's. */
let lastQuestion = Promise.resolve("");

for (const type of ["keydown", "click"]) {
  document.addEventListener(type, () => {
    for (const notice of [...notices.children]) {
      if (performance.now() > (readAt.get(notice) ?? Infinity)) notice.remove();
    }
  });
}

/**
 * Makes a message, which goes away when any of its buttons is pressed.
 * @type {(text: string, actions?: Actions) => HTMLElement}
 */
export function makeMessage(text, actions = {}) {
  const close = make("button", { className: "close", ariaLabel: "Close the message" }, "×");
  const message = make("div", { className: "message" }, make("p", {}, text), close, buttonRow(actions));
  message.onclick = ({ target }) => target instanceof HTMLButtonElement && message.remove();
  return message;
}

/**
 * Shows news, such as where a file went. If it has buttons, it stays until one is pressed.
 * @type {(text: string, actions?: Actions) => void}
 */
export function notify(text, actions = {}) {
  const notice = makeMessage(text, actions);
  if (Object.keys(actions).length === 0) readAt.set(notice, performance.now() + READING_MILLISECONDS);
  const others = [...notices.children].filter((other) => other.textContent !== notice.textContent);
  notices.replaceChildren(...[...others, notice].slice(-MOST_NOTICES));
}

/**
 * Shows a fault until the user closes it, or `warn("")` says that it is over.
 * @type {(text: string, actions?: Actions) => void}
 */
export function warn(text, actions) {
  element("warning", HTMLElement).replaceChildren(...(text ? [makeMessage(text, actions)] : []));
}

/**
 * Asks a question that has some answers and Cancel. Gives the answer, or "" for Cancel.
 * `onClick` gets the answer during the click itself, which is the only time that Safari lets a page copy or share.
 * @type {(content: string | Node, answers: string[], onClick?: (answer: string) => unknown) => Promise<string>}
 */
export function ask(content, answers, onClick) {
  return (lastQuestion = lastQuestion.then(() => showQuestion(content, answers, onClick)));
}

/** @type {typeof ask} */
function showQuestion(content, answers, onClick) {
  /** @param {string} answer */
  const choose = (answer) => {
    question.close(answer);
    onClick?.(answer);
  };
  const actions = Object.fromEntries(answers.map((answer) => [answer, () => choose(answer)]));
  const buttons = buttonRow({ ...actions, Cancel: () => question.close() });
  // The question may come while the user is typing, so a stray Enter must do no harm.
  buttons.lastElementChild?.setAttribute("autofocus", "");
  question.replaceChildren(make("p", {}, content), buttons);
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => question.addEventListener("close", () => resolve(question.returnValue), { once: true }));
}

/**
 * Puts the first few items on a line each, and counts the rest.
 * @param {string[]} items
 */
export function listed(items) {
  const more = items.length - MOST_LISTED;
  return (more > 1 ? [...items.slice(0, MOST_LISTED), `and ${more} more`] : items).join("\n");
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
