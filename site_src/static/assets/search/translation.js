// The first card for Python: the reader's own code as the translator gives it. The translator loads only once
// the other results are drawn and typing pauses, so it never delays them.
/** @import { Answer, Request, Translation } from "../translate/types.js" */
import { Runner } from "../translate/runner.js";
import { encoded } from "./address.js";
import { element, releaseIgnored, settings, translatorSays } from "./view.js";

const TYPING_PAUSE_MS = 250;
const MAX_LINES = { dropDown: 8, page: 40 };
const MAX_ASSUMPTIONS = 3;
const PREAMBLE = /^(\/\/.*|#pragma once|#include <torch\/torch\.h>)?$/;
const { text } = settings;

/** @type {Map<string, ((answer: Answer) => void)[]>} by the request as JSON */
const waiting = new Map();
/** @type {{ key: string, answer: Answer } | undefined} */
let last;

const runner = new Runner({
  loading() {},
  answered(request, answer) {
    last = { key: JSON.stringify(request), answer };
    for (const settle of waiting.get(last.key) ?? []) settle(answer);
    waiting.delete(last.key);
  },
  failed(cause) {
    console.warn("The translator failed:", cause);
    for (const settle of [...waiting.values()].flat()) settle({});
    waiting.clear();
  },
});

/**
 * @param {Request} request
 * @returns {Answer | undefined} empty where there is no translator, and undefined where it must be asked
 */
export function knownAnswer(request) {
  if (!settings.hasTranslator) return {};
  return last?.key === JSON.stringify(request) ? last.answer : undefined;
}

/**
 * Never settles once the signal is aborted.
 * @param {Request} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export function translated(request, signal) {
  return new Promise((settle) => {
    const key = JSON.stringify(request);
    const pause = setTimeout(() => {
      waiting.set(key, [...(waiting.get(key) ?? []), (answer) => signal.aborted || settle(answer)]);
      runner.translate(request);
    }, TYPING_PAUSE_MS);
    signal.addEventListener("abort", () => clearTimeout(pause));
  });
}

/**
 * Code that is all gaps tells the reader less than the pages below it.
 * @param {Answer} answer
 */
export function usefulTranslation({ translation }) {
  const gaps = new Set(translation?.gaps.map(({ line }) => line));
  return translation?.lines.some(({ python_line: line }) => line && !gaps.has(line))
    ? translation
    : undefined;
}

/**
 * @param {Request} request
 * @param {Answer | undefined} answer undefined while the translator works
 * @param {boolean} isSearchPage
 */
export function translationCard({ source, release }, answer, isSearchPage) {
  const translation = answer && usefulTranslation(answer);
  if (answer && !translation && !source.includes("\n")) return;
  const card = element("a", "x-translation");
  card.setAttribute(
    "href",
    `${settings.root}translate/${release && `?release=${release}`}#code=${encoded(source)}`,
  );
  card.ariaBusy = String(!answer);
  if (answer && !translation) card.append(element("b", "", text.search_translate));
  else card.append(...cardContent(source, translation, MAX_LINES[isSearchPage ? "page" : "dropDown"]));
  if (translation?.ignores_release) card.append(element("span", "x-hit-pitfall", releaseIgnored(release)));
  return card;
}

/**
 * @param {string} source
 * @param {Translation | undefined} translation
 * @param {number} limit on the lines of code
 */
function cardContent(source, translation, limit) {
  /** @param {string[]} lines */
  const code = (lines) =>
    element("code", "", [...lines.slice(0, limit), ...(lines.length > limit ? ["…"] : [])].join("\n"));
  const { lines = [], gaps = [], assumptions = [] } = translation ?? {};
  const cpp = lines.filter((line) => line.python_line || !PREAMBLE.test(line.text)).map((line) => line.text);
  const assumed = assumptions.slice(0, MAX_ASSUMPTIONS).map((each) => each.text.replaceAll("`", ""));
  if (assumptions.length > assumed.length) assumed.push("…");
  const label = element("span", "x-label", text.search_not_run);
  const result = translation ? code(cpp) : element("span", "x-hit-example", text.search_translating);
  return [
    element("span", "x-hit-title", text.search_translation, label),
    element("span", "x-hit-code", code(source.split("\n")), result),
    gaps.length
      ? element("span", "x-hit-pitfall", text.search_gaps.replace("{count}", `${gaps.length}`))
      : "",
    assumed.length
      ? element("span", "x-hit-assumed", text.search_assumed, " ", translatorSays(assumed.join("; ")))
      : "",
  ];
}
