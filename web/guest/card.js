// A card: a few words in large type, and perhaps a text box. All that it shows is set as text.

import { make } from "./elements.js";

/** @import {Card} from "./connection.js" */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const answer = /** @type {HTMLInputElement} */ (element("answer"));
/** Identifies the current question. The text box is emptied only when this changes. */
let asked = "";

/**
 * @param {(text: string) => void} onAnswer
 * @param {() => void} onTab
 */
export function listenToCard(onAnswer, onTab) {
  element("card-form").onsubmit = (event) => {
    event.preventDefault();
    if (answer.value.trim()) onAnswer(answer.value);
  };
  element("tab").onclick = onTab;
  // Taking the focus would put the phone's keyboard away between words.
  for (const id of ["send", "tab"]) element(id).onmousedown = (event) => event.preventDefault();
}

/**
 * @param {Card} card
 * @param {number} prompt
 */
export function showCard({ title, heading, text, highlights = [], field }, prompt) {
  element("card-title").textContent = title;
  element("card-heading").textContent = heading;
  element("card-text").replaceChildren(...highlighted(text, highlights));
  element("question").hidden = !field;
  if (!field) return;
  element("tab").hidden = !field.tab;
  element("tab").textContent = field.tab;
  answer.maxLength = field.limit;
  answer.focus();
  // A half-typed answer is kept through a pause or a broken connection.
  const question = JSON.stringify([prompt, heading, field.offer]);
  if (question === asked) return;
  asked = question;
  answer.value = field.offer;
  answer.select();
}

/**
 * @param {string} text
 * @param {number[][]} highlights The start and the length of each, in order.
 */
function highlighted(text, highlights) {
  let end = 0;
  const parts = highlights.flatMap(([start, length]) => [text.slice(end, start), make("mark", "", text.slice(start, (end = start + length)))]);
  return [...parts, text.slice(end)];
}
