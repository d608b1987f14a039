// The choices on the setup panel, which are remembered for the next visit.

import { sendInput } from "./inputs.js";
import { element } from "./page.js";

/** A choice's key in localStorage is this prefix and its name. The 1 is the format's version. */
const KEY_PREFIX = "dosette 1 ";

const form = element("choices", HTMLFormElement);

export function setUpChoices() {
  try {
    for (const name of new FormData(form).keys()) choose(name, localStorage.getItem(KEY_PREFIX + name));
    form.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) localStorage.setItem(KEY_PREFIX + target.name, target.value);
    });
  } catch {
    // A browser that refuses to store anything gets the defaults.
  }
  form.addEventListener("change", sendChoices);
  sendChoices();
}

/**
 * Makes a choice for this visit only. An unknown value changes nothing.
 * @param {string} name
 * @param {string | null} value
 */
export function choose(name, value) {
  for (const input of form.querySelectorAll("input")) {
    if (input.name === name && input.value === value) input.checked = true;
  }
  sendChoices();
}

export const chosen = () => Object.fromEntries(new FormData(form));

function sendChoices() {
  const { adapter, monitor, sound } = chosen();
  sendInput({ choices: { look: { adapter, monitor }, sound } });
}
