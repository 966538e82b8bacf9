// The release picker, and what the code on the page says about the picked release.
import { copyButton } from "../copy.js";
import { choose, chosenRelease, fillWithReleases } from "../search/release.js";
import { adviceFor, element, settings } from "../search/view.js";
import { buildCommandFor, isBefore } from "./build.js";

/** @param {...(Node | string | undefined)} parts of the code */
function copyable(...parts) {
  return element("div", "highlight x-lead-code", copyButton(), element("code", "", ...parts));
}

/**
 * @param {string} text
 * @param {HTMLElement} [code]
 */
function notice(text, code) {
  return element("div", "x-lead", element("p", "", text), code);
}

/**
 * @param {string} key
 * @param {string} release
 */
function words(key, release) {
  return settings.text[key].replaceAll("{release}", release).replace("{reference}", settings.release);
}

/**
 * Where the card's code does not serve on the release as it stands, says so, with code that does.
 * @param {HTMLElement} card
 * @param {string} release
 */
function cardNotice(card, release) {
  if ("unmeasured" in card.dataset) {
    return release === settings.release ? undefined : notice(words("notice_on_-", release));
  }
  const strips = /** @type {HTMLElement[]} */ ([...card.querySelectorAll("[data-cells]")]);
  const letters = strips.map((strip) => strip.dataset.cells ?? "");
  if (!strips.length) return;
  if (card.matches(".x-pitfall")) {
    const worked = letters[0][settings.releases.indexOf(release)] === "s";
    return worked ? notice(words("notice_pitfall_worked", release)) : undefined;
  }
  const inputs = isBefore(release, settings.nestedSince) ? card.dataset.flatInputs : undefined;
  const { remark, shown, letter } = adviceFor(letters, release);
  if (shown === 0 && !inputs) return;
  const holder = shown ? strips[shown]?.closest(".x-also") : card.querySelector(".x-column:last-child");
  const snippet = shown >= 0 ? holder?.querySelector(".x-snippet code") : undefined;
  const text = shown ? remark : words(`notice_flat_inputs_${letter}`, release);
  if (!snippet) return notice(text);
  const grey = inputs && element("span", "x-lead-inputs", `${inputs}\n`);
  return notice(text, copyable(grey, ...snippet.cloneNode(true).childNodes));
}

/**
 * For code without a strip: a row of a cheat sheet or a table, or a pitfall's fix.
 * @param {HTMLElement} holder
 * @param {string} release
 */
function codeNotice(holder, release) {
  /** @type {[string, string][]} */
  const spellings = JSON.parse(holder.dataset.works ?? "");
  const letters = spellings.map(([cells]) => cells);
  const { remark, shown } = adviceFor(letters, release);
  const fails = /[dtx]/.test(letters[0][settings.releases.indexOf(release)]);
  // The label already tells what is known on the reference release.
  if (shown === 0 || (release === settings.release && !fails)) return;
  return notice(remark, shown > 0 ? copyable(spellings[shown][1]) : undefined);
}

/**
 * @param {HTMLElement} program
 * @param {string} release
 */
function fitProgram(program, release) {
  const { remark, shown } = adviceFor([program.dataset.letters ?? ""], release);
  const needsFlatInputs = "nestedInputs" in program.dataset && isBefore(release, settings.nestedSince);
  if (release !== settings.release && (shown !== 0 || needsFlatInputs)) {
    program.prepend(notice(`${shown ? `${remark} ` : ""}${words("notice_program", release)}`));
  }
  fitBuild(/** @type {HTMLElement} */ (program.querySelector(".x-column:last-child")), release);
}

/**
 * @param {HTMLElement} build a column that holds a build command or a CMakeLists.txt
 * @param {string} release
 */
function fitBuild(build, release) {
  const command = build.querySelector("pre code")?.textContent ?? "";
  const fitted = buildCommandFor(command, release);
  if (fitted === command) return;
  const text = words(fitted.includes("CXX11_ABI") ? "notice_build_old_abi" : "notice_build", release);
  build.classList.add("x-replaced");
  build.append(notice(text, copyable(fitted)));
}

/**
 * @param {HTMLElement} strip
 * @param {string} release
 */
function markInStrip(strip, release) {
  const upToRelease = strip.dataset.cells?.slice(0, settings.releases.indexOf(release) + 1) ?? "";
  const runs = upToRelease.match(/(.)\1*/g)?.length ?? 0;
  strip.querySelectorAll(".x-strip > span").forEach((span, at) => {
    span.classList.toggle("x-chosen", at === runs - 1);
  });
}

/** @param {string} selector */
function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

function apply() {
  const release = chosenRelease();
  for (const select of pickers) select.value = release;
  for (const old of all(".x-lead, .x-mark")) old.remove();
  for (const column of all(".x-replaced")) column.classList.remove("x-replaced");
  for (const strip of all("[data-cells]")) markInStrip(strip, release);
  if (!release) return;
  for (const card of all(".x-card")) card.querySelector(".x-bar")?.after(cardNotice(card, release) ?? "");
  for (const holder of all("[data-works]")) holder.append(codeNotice(holder, release) ?? "");
  for (const program of all(".x-program")) fitProgram(program, release);
  if (document.querySelector("[data-steps-follow-release]"))
    for (const step of all(".x-step .x-column")) fitBuild(step, release);
  for (const cell of all("[data-mark]")) {
    const letter = cell.dataset.mark?.[settings.releases.indexOf(release)] ?? "";
    if (/[dtxo]/.test(letter)) cell.append(element("div", "x-mark", words(`notice_on_${letter}`, release)));
  }
}

let applied = chosenRelease();

function follow() {
  apply();
  if (applied !== chosenRelease()) document.dispatchEvent(new Event("releasechange"));
  applied = chosenRelease();
}

const pickers = /** @type {HTMLSelectElement[]} */ (all(".x-picker select"));
for (const select of pickers) {
  fillWithReleases(select, chosenRelease());
  select.parentElement?.removeAttribute("hidden");
  select.addEventListener("change", () => {
    choose(select.value);
    follow();
  });
}
apply();
// Back may bring a page from memory, and another tab may pick a release.
addEventListener("pageshow", (event) => event.persisted && follow());
addEventListener("storage", follow);
