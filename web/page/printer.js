// The printer's tray.

/** @import {Bytes} from "./machine.js" */
import { sendInput } from "./inputs.js";
import { download, element } from "./page.js";
import { showPanel } from "./panels.js";

/** A browser is slow to lay out more than this, so the tray shows only the end of a long printout. */
const MOST_SHOWN = 200_000;
const PERFORATION = `\n${"- ".repeat(40)}\n\n`;

const panel = element("printer", HTMLElement);
const tray = element("tray", HTMLElement);
const textButton = element("download-text", HTMLButtonElement);
const pdfButton = element("download-pdf", HTMLButtonElement);
let printed = "";
const drafts = ["", ""];
let frame = 0;

export function setUpPrinter() {
  textButton.onclick = () => download("lpt1.txt", [printed, ...drafts]);
  pdfButton.onclick = () => sendInput("makePdf");
  panel.addEventListener("shown", showPaper);
}

/** @param {{port: number, text: string, draft: string}} fields */
export function addToPaper({ port, text, draft }) {
  if (!printed && !text && !draft && !drafts[port]) return;
  // The tray opens by itself the first time, unless it would cover the picture.
  const isFirst = textButton.disabled;
  textButton.disabled = pdfButton.disabled = false;
  printed += text;
  drafts[port] = draft;
  if (isFirst && matchMedia("(min-width: 801px) and (min-height: 501px)").matches) showPanel(panel);
  cancelAnimationFrame(frame);
  if (!panel.hidden) frame = requestAnimationFrame(showPaper);
}

/** @type {(fields: unknown, pdf: Bytes) => void} */
export const downloadPdf = (_, pdf) => download("lpt1.pdf", [pdf]);

function showPaper() {
  const end = printed.slice(-MOST_SHOWN) + drafts.join("");
  element("paper", HTMLElement).textContent = end.replaceAll("\f", PERFORATION);
  tray.scrollTo({ top: tray.scrollHeight, behavior: "smooth" });
}
