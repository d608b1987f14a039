// Passing a letter on to a chat: by the system's share sheet, by the clipboard, or as a file.

import { ask, notify } from "./messages.js";
import { download, make } from "./page.js";

/**
 * Shows some text with a button for each way to send it. `SharedText` in src/pc/sharing.rs describes the fields.
 * @param {{title: string, text: string, fileName: string, isLong: boolean}} shared
 */
export function offerToShare({ title, text, fileName, isLong }) {
  // A share sheet takes only a few kinds of file, and plain text is one of them.
  const data = isLong ? { files: [new File([text], `${fileName}.txt`, { type: "text/plain" })] } : { text };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    ...(navigator.canShare?.(data) && { Share: () => navigator.share(data) }),
    Copy: () => navigator.clipboard.writeText(text).then(() => notify("Copied. Paste it in the chat.")),
    Download: () => download(fileName, [`${text}\r\n`]),
  };
  const field = Object.assign(document.createElement("input"), { className: "letter", value: text, readOnly: true, ariaLabel: "The link" });
  field.onfocus = () => field.select();
  /** @param {string} advice */
  const offer = (advice) => ask(make("span", {}, `${title} ${advice}`, field), Object.keys(actions), act);
  /** @param {string} answer */
  async function act(answer) {
    try {
      await actions[answer]();
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) offer("That button does not work here. Choose Download, or copy the link from the box.");
    }
  }
  offer(isLong ? "It is too long for some chats, so send it as a file." : "");
}
