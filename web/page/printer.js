// The printer's tray. Each printout is a text file and a PDF in a hidden folder of the drive, so it
// lasts until the user tears it off, and goes into a backup.

/** @import {Answer, Bytes} from "./machine.js" */
/**
 * A printout of this visit. It is also held in memory, in case the browser will not store it.
 * `stored` has the lengths that its two files have on the drive, leaving out the draft.
 * @typedef {{id: string, text: Bytes[], draft: Bytes, pdf: Bytes[], stored?: {text: number, pdf: number}}} Job
 */
import { announceChange, drive, localTime, reportingFaults } from "./disk.js";
import { ask, counted } from "./messages.js";
import { buttonRow, download, element, make } from "./page.js";
import { hasRoomForPanel, showPanel } from "./panels.js";
import * as store from "./store.js";

const FOLDER = `${store.OWN_FOLDER}/printouts`;
/** A browser is slow to lay out long text, so the tray shows only this much of its newest paper. */
const MOST_BYTES_SHOWN = 200_000;
const PERFORATION = `\n${"- ".repeat(40)}\n\n`;

const panel = element("printer", HTMLElement);
const tray = element("tray", HTMLElement);
const downloadAll = element("download-text", HTMLButtonElement);
const tearOffAll = element("tear-off-all", HTMLButtonElement);
/** @type {Map<string, Job>} */
const jobs = new Map();
/** @type {(Job | undefined)[]} The printout that each of the two printers last added to. */
const latest = [];
let lastStart = 0;
let showing = Promise.resolve();
let isOutOfDate = false;

export function setUpPrinter() {
  downloadAll.onclick = async () => download("lpt1.txt", await Promise.all((await allIds()).map((id) => content(id, "txt"))));
  tearOffAll.onclick = async () => tearOff(await allIds());
  panel.addEventListener("shown", refresh);
  drive.addEventListener("saved", refresh);
}

/**
 * Adds to a printout, or starts one. The answer is false if the one to add to has been torn off.
 * @type {(fields: {port: number, isNew: boolean, text: string, draft: string}, pdf: Bytes) => Promise<Answer>}
 */
export async function addToPaper({ port, isNew, text, draft }, pdf) {
  // The tray opens by itself for a visit's first printout, unless it would cover the picture.
  if (latest.length === 0 && hasRoomForPanel()) showPanel(panel);
  const job = isNew ? (latest[port] = startJob()) : latest[port];
  if (!job || !jobs.has(job.id)) return { value: false };
  job.text.push(new TextEncoder().encode(text));
  job.draft = new TextEncoder().encode(draft);
  job.pdf.push(pdf.slice());
  const { error } = await reportingFaults(storeJob(job));
  // Another tab has removed this printout from the tray.
  if (error === "missing") jobs.delete(job.id);
  announceChange(false);
  refresh();
  return { value: error !== "missing" };
}

function startJob() {
  // The name is the time in milliseconds, which sorts the printouts and is never used twice.
  lastStart = Math.max(Date.now(), lastStart + 1);
  /** @type {Job} */
  const job = { id: String(lastStart), text: [], draft: new Uint8Array(), pdf: [] };
  jobs.set(job.id, job);
  return job;
}

/**
 * Stores the newest addition, or the whole printout if the last attempt failed.
 * @param {Job} job
 */
async function storeJob(job) {
  const { stored } = job;
  job.stored = undefined;
  const [text, pdf] = [job.text, job.pdf].map((parts) => (stored ? parts.slice(-1) : parts));
  const [textStart, pdfStart] = [stored?.text ?? 0, stored?.pdf ?? 0];
  const endings = [
    { path: `${FOLDER}/${job.id}.txt`, start: textStart, parts: [...text, job.draft] },
    { path: `${FOLDER}/${job.id}.pdf`, start: pdfStart, parts: pdf },
  ];
  await store.replaceEndings(endings, localTime());
  const length = (/** @type {Bytes[]} */ parts) => parts.reduce((sum, part) => sum + part.length, 0);
  job.stored = { text: textStart + length(text), pdf: pdfStart + length(pdf) };
}

/** The names of all printouts, oldest first. */
async function allIds() {
  const stored = (await store.list(FOLDER).catch(() => [])).map(({ path }) => /(\d+)\.txt$/.exec(path)?.[1]);
  const unstored = [...jobs.values()].filter((job) => !job.stored).map(({ id }) => id);
  return [...new Set([...stored.filter((id) => id !== undefined), ...unstored])].sort();
}

/** @type {(id: string, kind: "txt" | "pdf") => Promise<Blob>} */
async function content(id, kind) {
  const job = jobs.get(id);
  if (job) return new Blob(kind === "pdf" ? job.pdf : [...job.text, job.draft]);
  return new Blob([await store.read(`${FOLDER}/${id}.${kind}`).catch(() => "")]);
}

/** @param {string[]} ids */
async function tearOff(ids) {
  const what = ids.length === 1 ? "this printout" : `all ${counted(ids.length, "printout")}`;
  if (!(await ask(`Tear off ${what}? What you have not downloaded will be gone.`, ["Tear off"]))) return;
  for (const id of ids) jobs.delete(id);
  await reportingFaults(store.putAndRemove([], ids.flatMap((id) => [`${FOLDER}/${id}.txt`, `${FOLDER}/${id}.pdf`])));
  refresh();
}

/** Redraws the tray if it is open. Calls that come while it is being redrawn cause only one more. */
function refresh() {
  if (panel.hidden || isOutOfDate) return;
  isOutOfDate = true;
  showing = showing.then(showPaper);
}

async function showPaper() {
  await new Promise((resolve) => setTimeout(resolve));
  isOutOfDate = false;
  const sheets = [];
  let room = MOST_BYTES_SHOWN;
  for (const id of (await allIds()).reverse()) {
    const whole = room > 0 ? await content(id, "txt") : new Blob();
    sheets.unshift(makeSheet(id, await whole.slice(-room).text()));
    room -= whole.size;
  }
  element("paper", HTMLElement).replaceChildren(...sheets);
  downloadAll.disabled = tearOffAll.disabled = sheets.length === 0;
  tray.scrollTop = tray.scrollHeight;
}

/** @type {(id: string, text: string) => HTMLElement} */
function makeSheet(id, text) {
  const date = new Date(Number(id));
  const name = `printout ${localTime(date).slice(0, 19).replace("T", " ").replaceAll(":", ".")}`;
  const take = (/** @type {"txt" | "pdf"} */ kind) => async () => download(`${name}.${kind}`, [await content(id, kind)]);
  const label = date.toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const header = make("header", {}, make("h3", {}, label), buttonRow({ Text: take("txt"), PDF: take("pdf"), "Tear off": () => tearOff([id]) }));
  return make("section", {}, header, make("pre", {}, text.replace(/\f$/, "").replaceAll("\f", PERFORATION)));
}
