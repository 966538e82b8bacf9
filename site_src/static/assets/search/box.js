// Wires up each search box: the header's, and the large one on the home and search pages.
import { chooseForThisTab, chosenRelease } from "./release.js";
import { draw } from "./view.js";

// An <input> cannot hold a line break, and a pasted function needs them.
const LINE_BREAK = " ⏎ ";

/** @type {Worker | undefined} */
let worker;

function searcher() {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  return worker;
}

class SearchBox {
  /** @param {HTMLFormElement} form */
  constructor(form) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (form.querySelector(selector));
    this.form = form;
    this.input = /** @type {HTMLInputElement} */ (part("input"));
    this.panel = part(".x-hits");
    this.list = part(".x-hit-list");
    this.status = part(".x-hit-status");
    this.isPage = this.list.id === "search-results";
    /** The query that the worker is busy with. */
    this.asked = "";
    this.openWhenReady = false;
    /** The release that the answered query names. */
    this.named = "";
    this.list.addEventListener("click", () => chooseForThisTab(this.named));
    this.input.addEventListener("focus", () => (this.query ? this.ask() : searcher().postMessage("")));
    this.input.addEventListener("input", () => this.ask());
    this.input.addEventListener("paste", (event) => this.paste(event));
    form.addEventListener("keydown", (event) => this.key(event));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.openWhenReady = Boolean(this.query);
      this.ask();
    });
    document.addEventListener("focusin", (event) => this.closeOutside(event));
    document.addEventListener("pointerdown", (event) => this.closeOutside(event));
  }

  get query() {
    return this.input.value.replaceAll(LINE_BREAK, "\n").trim();
  }

  /** @param {string} text */
  static oneLine(text) {
    return text.replace(/\r?\n/g, LINE_BREAK);
  }

  /** @param {ClipboardEvent} event */
  paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.includes("\n")) return;
    event.preventDefault();
    this.input.setRangeText(
      SearchBox.oneLine(text.trim()),
      this.input.selectionStart ?? 0,
      this.input.selectionEnd ?? 0,
      "end",
    );
    this.ask();
  }

  ask() {
    const { query } = this;
    if (this.isPage && query.length < 2000) history.replaceState(null, "", `?q=${encodeURIComponent(query)}`);
    this.panel.hidden ||= !query;
    // One query at a time: keys typed meanwhile are caught up with when its answer comes.
    if (!query || this.asked) return;
    this.asked = query;
    this.form.ariaBusy = "true";
    searcher().onmessage = ({ data }) => this.receive(data);
    searcher().onerror = () => this.receive({ query, final: true });
    searcher().postMessage(query);
  }

  /** @param {{ query: string, answer?: import("./types.js").Answer, final: boolean }} reply */
  receive({ query, answer, final }) {
    if (final) this.asked = "";
    if (query !== this.query) return this.ask();
    const focused = this.links().indexOf(/** @type {HTMLAnchorElement} */ (document.activeElement));
    draw(this.list, this.status, query, answer, chosenRelease());
    this.named = answer?.release ?? "";
    this.panel.hidden = false;
    this.links()[focused]?.focus();
    if (!final) return;
    this.form.ariaBusy = "false";
    if (this.openWhenReady && answer?.kind === "results") this.links()[0].click();
    this.openWhenReady = false;
  }

  links() {
    return [...this.list.querySelectorAll("a")];
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !this.panel.hidden) {
      const stops = [this.input, ...this.links()];
      const at = stops.indexOf(/** @type {HTMLInputElement} */ (document.activeElement));
      stops.at((at + step) % stops.length)?.focus();
      event.preventDefault();
    } else if (event.key === "Escape") {
      /** @type {HTMLElement} */ (event.target).blur();
      this.panel.hidden ||= !this.isPage;
      event.preventDefault();
    }
  }

  /** @param {Event} event */
  closeOutside(event) {
    if (!this.isPage && !this.form.contains(/** @type {Node} */ (event.target))) this.panel.hidden = true;
  }
}

const boxes = [...document.querySelectorAll("form")]
  .filter((form) => form.role === "search")
  .map((form) => new SearchBox(form));
const main = boxes[boxes.length - 1];

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || boxes.some((box) => box.input === event.target))
    return;
  event.preventDefault();
  main.input.focus();
  main.input.select();
});

if (main.isPage) {
  main.input.value = SearchBox.oneLine(new URLSearchParams(location.search).get("q") ?? "");
  main.ask();
  document.addEventListener("releasechange", () => main.ask());
  const other = /** @type {HTMLAnchorElement} */ (document.querySelector(".x-language"));
  other.addEventListener("click", () => {
    other.search = location.search;
  });
}
