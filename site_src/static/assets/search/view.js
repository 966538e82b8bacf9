// What the page's scripts share for drawing. Everything goes in as text, never as HTML.
/** @import { Prose } from "./types.js" */

const holder = document.getElementById("search-settings");

/** @type {{ root: string, chinese: boolean, release: string, releases: string[], nestedSince: string, hasTranslator: boolean, repository: string, text: Record<string, string> }} */
export const settings = { ...JSON.parse(holder?.textContent ?? "{}"), root: holder?.dataset.root };

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string | false | undefined)} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children.flatMap((child) => (child ? [child] : [])));
  return node;
}

/**
 * The translator's own words. Under `zh/`, those that have no Chinese wording are marked as English.
 * @param {...(Node | string)} content
 */
export function translatorSays(...content) {
  const node = element("span", "", ...content);
  node.lang = languageOf(node.textContent);
  return node;
}

/** @param {string} text */
export function languageOf(text) {
  return settings.chinese && /[\u3400-\u9fff]/.test(text) ? "zh" : "en";
}

/** @param {string} release one that the translator does not write for */
export function releaseIgnored(release) {
  return settings.text.notice_release_ignored
    .replace("{release}", release)
    .replace("{reference}", settings.release);
}

/** @param {Prose} prose */
export function localized(prose) {
  return (settings.chinese && prose[1]) || prose[0];
}

/**
 * The position of the spelling to show: one that gives the right result, else one that compiles where the
 * first does not. It is -1 where none serves.
 * @param {string[]} letters each spelling's state on one release
 */
function spellingToShow(letters) {
  if (letters.includes("s")) return letters.indexOf("s");
  if (/[cn]/.test(letters[0])) return -1;
  return letters.findIndex((letter) => /[cgn]/.test(letter));
}

/**
 * What to say about a release, which spelling to show there, and that spelling's letter.
 * @param {string[]} spellings a letter a release for each spelling of an example
 * @param {string} release
 */
export function adviceFor(spellings, release) {
  const letters = spellings.map((cells) => cells[settings.releases.indexOf(release)] ?? "-");
  const shown = spellingToShow(letters);
  const letter = letters[shown];
  const remark = settings.text[`notice_on_${letters[0]}`].replace("{release}", release);
  const instead = shown > 0 ? ` ${settings.text[`notice_instead_${letter}`]}` : "";
  return { remark: remark + instead, shown, letter };
}
