// The translate page: the reader's text, its place in the address, and the buttons.
/** @import { Answer, Notes, Request, Translation } from "./types.js" */
import { copyText } from "../clipboard.js";
import { encoded } from "../search/address.js";
import { chosenRelease } from "../search/release.js";
import { releaseIgnored, settings, translatorSays } from "../search/view.js";
import { drawCpp, drawLists } from "./output.js";
import { Panes } from "./panes.js";
import { remarksOn } from "./remarks.js";
import { Runner } from "./runner.js";

const PREFIX = "#code=";
const TYPING_PAUSE_MS = 150;
// Safari refuses more than three changes of address a second.
const ADDRESS_PAUSE_MS = 350;

/** @param {string} selector */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const page = part(".x-translate");
const input = /** @type {HTMLTextAreaElement} */ (part("#translate-input"));
const output = part("#translate-output");
const status = part(".x-translate-status [role=status]");
const progress = /** @type {HTMLProgressElement} */ (part(".x-translate-status progress"));
const panes = new Panes(input, output);
const canRun = "runs" in page.dataset;
const text = Object.assign(settings.text, JSON.parse(page.dataset.words ?? ""));

/** @type {Notes} */
let notes = { entries: {}, pages: {}, pitfalls: {}, symbols: {} };
/** @type {Translation | undefined} */
let shown;
/** @type {Request} what `shown` came from */
let shownFor = { source: "", release: "" };
let notesFailed = false;

/**
 * @param {string} message
 * @param {boolean} [isError]
 * @param {string} [cause] in the translator's or the browser's words
 */
function say(message, isError = false, cause = "") {
  status.replaceChildren(message, ...(cause ? [" ", translatorSays(cause)] : []));
  status.classList.toggle("x-message", isError);
}

/** @returns {Request} */
function wanted() {
  return { source: input.value, release: canRun ? chosenRelease() : "" };
}

/** @param {Request} request */
function isWanted({ source, release }) {
  return source === wanted().source && release === wanted().release;
}

/**
 * C++ that is not the translation of the text beside it is greyed, and cannot be copied by the buttons. The
 * example's C++ goes altogether, as the reader might take it for theirs.
 */
function markWhetherCurrent() {
  if (shown && shownFor.source === input.defaultValue && input.value !== input.defaultValue) {
    shown = undefined;
    output.replaceChildren();
    drawLists([], [], notes);
    drawCommand();
    panes.refresh([]);
    if (progress.hidden) say("");
  }
  const isCurrent = Boolean(shown) && isWanted(shownFor);
  page.classList.toggle("x-stale", !isCurrent);
  for (const action of ["copy", "save"])
    part(`[data-action=${action}]`).toggleAttribute("disabled", !isCurrent);
}

function fileName() {
  return shown?.statements.trim() ? "main.cpp" : `${shown?.name || "translation"}.hpp`;
}

function drawCommand() {
  part("#translate-command code").textContent =
    `torchxref verify SCRIPT ${shown?.name || "NAME"} ${fileName()}`;
  part("#translate-unnamed").hidden = !shown?.statements.trim() || Boolean(shown.name);
}

function draw() {
  if (!shown) return;
  const remarks = remarksOn(shown, shownFor.source, notes, chosenRelease());
  drawCpp(output, shown, remarks, notes);
  drawLists(shown.calls, remarks, notes);
  panes.refresh(shown.gaps.map(({ line }) => line));
  drawCommand();
  markWhetherCurrent();
}

/**
 * @param {Request} request
 * @param {Answer} answer
 */
function answered(request, { translation, refusal }) {
  output.ariaBusy = String(!isWanted(request));
  if (refusal) {
    panes.refresh([refusal.line]);
    return say(text.translate_unreadable.replace("{line}", String(refusal.line)), true, refusal.message);
  }
  [shown, shownFor] = [translation, request];
  draw();
  if (!shown) return;
  const gaps = translation?.gaps.length ?? 0;
  const summary = gaps ? text.translate_has_gaps.replace("{count}", String(gaps)) : text.translate_no_gaps;
  const forRelease = shown.ignores_release ? releaseIgnored(request.release) : "";
  const parts = [request.source.trim() && summary, forRelease, notesFailed && text.translate_no_notes];
  say(parts.filter(Boolean).join(" "), gaps > 0);
}

const runner = new Runner({
  answered,
  loading(step) {
    progress.value = step;
    progress.hidden = step === progress.max;
    if (!progress.hidden) say(text[`translate_loading_${step}`]);
  },
  failed(cause, whileLoading) {
    progress.hidden = true;
    output.ariaBusy = "false";
    const message = whileLoading ? text.translate_not_loaded : text.translate_failed;
    say(cause ? message : `${message} ${text.translate_too_slow}`, true, cause);
  },
});

function translate() {
  output.ariaBusy = "true";
  runner.translate(wanted());
}

/** It holds the code and the picked release. */
function ownAddress() {
  const release = chosenRelease() && `?release=${chosenRelease()}`;
  return `${location.origin}${location.pathname}${release}${input.value && PREFIX + encoded(input.value)}`;
}

function writeAddress() {
  history.replaceState(history.state, "", ownAddress());
}

/** Whether the address held code. */
function readAddress() {
  if (!location.hash.startsWith(PREFIX)) return false;
  // Unlike decodeURIComponent, this keeps what it can of a link that was cut short.
  input.value =
    new URLSearchParams(location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)).get("code") ?? "";
  panes.number();
  markWhetherCurrent();
  return true;
}

/**
 * @param {HTMLElement} button
 * @param {string} content
 */
async function copy(button, content) {
  if (!(await copyText(content))) return say(text.notice_not_copied, true);
  button.classList.add("x-done");
  setTimeout(() => button.classList.remove("x-done"), 1500);
}

function cpp() {
  return shown?.lines.map((line) => `${line.text}\n`).join("") ?? "";
}

function save() {
  const href = URL.createObjectURL(new Blob([cpp()], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: fileName() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

page.addEventListener("click", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.dataset.action === "copy") copy(target, cpp());
  else if (target.dataset.action === "link") copy(target, ownAddress());
  else if (target.dataset.action === "save") save();
  else if (target.matches(".x-to-line")) panes.goTo(Number(target.dataset.line));
});

// Following a link within the page, such as "Skip to content", would replace the code in the address.
document.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest("a[href^='#']");
  const place = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
  if (!place) return;
  event.preventDefault();
  place.scrollIntoView();
  place.focus({ preventScroll: true });
});

let [typing, addressing] = [0, 0];
input.addEventListener("input", () => {
  markWhetherCurrent();
  output.ariaBusy = "true";
  clearTimeout(typing);
  clearTimeout(addressing);
  typing = window.setTimeout(translate, TYPING_PAUSE_MS);
  addressing = window.setTimeout(writeAddress, ADDRESS_PAUSE_MS);
});
addEventListener("hashchange", () => readAddress() && canRun && translate());
document.addEventListener("releasechange", () => {
  draw();
  if (location.hash.startsWith(PREFIX)) writeAddress();
  if (canRun) translate();
});

for (const button of page.querySelectorAll("[data-action]")) button.removeAttribute("hidden");
answered({ source: input.defaultValue, release: "" }, JSON.parse(page.dataset.exampleAnswer || "{}"));
// Every page takes the release out of the address as it starts. This one puts it back.
if (readAddress()) addressing = window.setTimeout(writeAddress, ADDRESS_PAUSE_MS);
if (canRun) translate();
try {
  notes = await (await fetch(new URL("notes.json", import.meta.url))).json();
} catch {
  notesFailed = true;
}
draw();
