// The choices on the setup panel, which are remembered for the next visit.

import { sendInput } from "./inputs.js";
import { element, recall, remember } from "./page.js";

const form = element("choices", HTMLFormElement);

export function setUpChoices() {
  for (const name of new FormData(form).keys()) choose(name, recall(name));
  form.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && remember(target.name, target.value));
  form.addEventListener("input", sendChoices);
  sendChoices();
}

/**
 * Makes a choice for this visit only. An unknown value changes nothing.
 * @param {string} name
 * @param {string | null} value
 */
export function choose(name, value) {
  for (const input of form.querySelectorAll("input")) {
    if (input.name !== name || value === null) continue;
    if (input.type === "range") input.value = value;
    else if (input.value === value) input.checked = true;
  }
  sendChoices();
}

export const chosen = () => Object.fromEntries(new FormData(form));

function sendChoices() {
  const { adapter, monitor, brightness, contrast, sound } = chosen();
  sendInput({ choices: { look: { adapter, monitor, brightness: Number(brightness), contrast: Number(contrast) }, sound } });
}
