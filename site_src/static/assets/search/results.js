// Adds up what the readings of a query found, and dresses the best pages for showing.
/** @import { Store } from "./store.js" */
/** @import { Card, ExampleCard, Hit, NameCard, Result } from "./types.js" */

const MAX_RESULTS = 15;

/**
 * @param {Hit[]} hits
 * @param {number} factor
 */
export function scaled(hits, factor) {
  return hits.map((hit) => ({ ...hit, score: hit.score * factor }));
}

/**
 * One hit a page. It scores the sum of its best in each reading, and points where the best of those does.
 * @param {Hit[][]} readings
 */
export function merged(readings) {
  /** @type {Map<number, Hit[]>} */
  const byPage = new Map();
  for (const hits of readings) {
    /** @type {Map<number, Hit>} */
    const best = new Map();
    for (const hit of hits) if (hit.score > (best.get(hit.page)?.score ?? -Infinity)) best.set(hit.page, hit);
    for (const [page, hit] of best) byPage.set(page, [...(byPage.get(page) ?? []), hit]);
  }
  const totals = [...byPage.values()].map((hits) => {
    const score = hits.reduce((total, hit) => total + hit.score, 0);
    hits.sort((a, b) => b.score - a.score);
    return { ...(hits.find((hit) => hit.message) ?? hits[0]), score };
  });
  const ranked = totals.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  return ranked.slice(0, MAX_RESULTS);
}

/**
 * The hit of a name as two: its own page, and then its entry. The entry leads where it has more to show.
 * @param {Hit} hit
 * @returns {Hit[]}
 */
export function pagesOf({ card, ...entry }) {
  const own = card ? [{ page: -1, score: entry.score, card }] : [];
  if (entry.page < 0) return own;
  return card?.cpp && !entry.isOverload ? [...own, entry] : [entry, ...own];
}

/**
 * For many names: each one's leading page, and only then their other pages.
 * @param {Hit[]} hits
 */
export function leadingPagesFirst(hits) {
  const pages = hits.map(pagesOf);
  return [...pages.map(([leading]) => leading), ...pages.flatMap((own) => own.slice(1))];
}

/**
 * Each page once, where it first stands.
 * @param {Hit[]} hits each of one page
 */
export function distinct(hits) {
  const keys = hits.map(({ card, page }) => card?.url ?? page);
  return hits.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/**
 * The code, the label and the releases of a result are all of the example or the plain call that matched.
 * @param {Store} store
 * @param {Hit} hit of one page
 * @returns {Promise<Result>}
 */
export async function resultFor(store, { page, card: ownCard, anchor = "", message, seenOn, score }) {
  if (ownCard) return { ...nameResult(ownCard), score };
  const [url, shard] = store.core.pages[page];
  /** @type {Card} */
  const card = (await store.shard(`cards-${shard}`))[page];
  const { title: exampleTitle, ...example } = exampleAt(card, anchor) ?? {};
  return {
    ...example,
    url,
    anchor: anchor === "example-1" ? "" : anchor,
    title: card.title,
    exampleTitle,
    pitfall: card.pitfalls[anchor],
    message,
    seenOn,
    score,
  };
}

/**
 * @param {NameCard} card
 * @returns {Omit<Result, "score">}
 */
function nameResult({ url: address, name, ...call }) {
  const [url, anchor = ""] = address.split("#");
  return { ...call, url, anchor, title: [name, name], label: call.cpp && "verified" };
}

/**
 * @param {Card} card
 * @param {string} anchor as in `example-2` or `pitfall-2-1`
 * @returns {ExampleCard | undefined}
 */
function exampleAt(card, anchor) {
  return card.examples[Number(anchor.split("-")[1] ?? 1) - 1];
}
