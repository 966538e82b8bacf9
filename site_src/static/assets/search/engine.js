// Answers a query: picks the readings that suit its kind, and weighs what they find.
/** @import { Call } from "../translate/types.js" */
/** @import { Query } from "./query.js" */
/** @import { Answer, Claim, Hit, PastedError, Releases } from "./types.js" */
import { byDirection } from "./direction.js";
import { quotedNames, readError } from "./errors.js";
import { FullText } from "./fulltext.js";
import { pagesOfCall } from "./idioms.js";
import { apiWords, byOperations } from "./line.js";
import { ABOUT_A_NAME, bySymptom, Messages, SAME_MESSAGE } from "./messages.js";
import { isQualified, lastPart, Names } from "./names.js";
import { byNamesInOrder } from "./program.js";
import { readQuery } from "./query.js";
import { distinct, leadingPagesFirst, merged, pagesOf, resultFor, scaled } from "./results.js";
import { bareCode, bareCpp, statements } from "./source.js";
import { Store } from "./store.js";
import { CHINESE, chineseWords, simplified } from "./tokens.js";

// What each reading adds to a page's word score, which is at most 1.
const EXACT_NAME = 10;
const MESSAGE_IN_ERROR = 5;
const SYMPTOM = 3;
const NAME_IN_ERROR = 2.5;
const CALL_IN_FAULTY_LINE = 1;
const MESSAGE_IN_PROSE = 1.5;
const PASTED_CODE = 2.5;
const PYTHON_IN_QUESTION = 1.2;
const CODE_IN_PROSE = 0.45;
const DIRECTION = 0.5;
const SIMILAR_MESSAGE_WEIGHT = 0.6;
const PITFALL_FOR_HOW_TO = 0.8;
const HOW_TO = /^how (to|do|can)\b|怎么(?!办|回事)|怎样|如何/i;
// Beside Python, these only ask for its C++: `how do I write x[0]` is not about writing files.
const ASKING_FOR_CPP =
  /\b(write|translate|convert|port|express|spell)\b|(怎么|怎样|如何)(写|翻译|实现)|写法/gi;
const MAX_PAGES_OF_CALLS = 50;

/** @typedef {{ hits: Hit[] } & Partial<Answer>} Found */

export class Engine {
  /** @param {(path: string) => Promise<any>} read fetches a JSON file of assets/search/ */
  static async open(read) {
    return new Engine(new Store(await read("index.json"), read));
  }

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    this.core = store.core;
    this.names = new Names(store);
    this.fullText = new FullText(store);
    /** @type {Promise<Messages> | undefined} */
    this.messages = undefined;
  }

  /** Loads what any Chinese query needs, while the reader is still composing it. */
  async prepareForChinese() {
    const loading = this.store.shard("traditional");
    chineseWords("张量"); // makes the browser load its dictionary
    await loading;
  }

  /**
   * @param {string} typed
   * @param {Releases} releases
   * @param {object} [options]
   * @param {number} [options.limit] on the results
   * @param {Call[]} [options.calls] that the translator found in the query, whose pages then come first
   * @param {() => boolean} [options.isWanted] false once the reader has typed on, which spares loading cards
   * @returns {Promise<Answer | undefined>}
   */
  async search(typed, releases, { limit = MAX_PAGES_OF_CALLS, calls = [], isWanted = () => true } = {}) {
    const text = CHINESE.test(typed) ? simplified(typed, await this.store.shard("traditional")) : typed;
    const query = readQuery(text, releases.all);
    const { python, release, unmeasured } = query;
    let { hits, ...remarks } = await this[query.kind](query);
    const own = query.kind === "program" ? leadingPagesFirst(hits) : hits.flatMap(pagesOf);
    hits = distinct([...(await this.byCalls(calls)), ...own]);
    if (!hits.length) {
      const nearest = query.kind === "program" ? [] : await this.names.nearest(query.text.slice(0, 40), 12);
      hits = distinct(leadingPagesFirst(nearest.slice(0, 5)));
      remarks = { kind: "nearest", unknown: remarks.unknown };
    }
    if (!isWanted()) return;
    const results = await Promise.all(hits.slice(0, limit).map((hit) => resultFor(this.store, hit)));
    return { kind: "results", results, python, release, unmeasured, ...remarks };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async program({ statements: all = [], python }) {
    return { hits: await byNamesInOrder(all, !python, this.names, this.core.idioms) };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async error({ text }) {
    const error = readError(text);
    const { message, claim, called } = error;
    const [recorded, named, inLine, words] = await Promise.all([
      this.byMessage(error),
      claim ? this.byClaimedName(claim) : [],
      Promise.all(called.map((name) => this.names.hits(name))).then((groups) => groups.flat()),
      this.fullText.search(tellingWords(error)),
    ]);
    // Some call on some release fails with almost any complaint about types. It counts only if it is the reader's.
    const isOwn = (/** @type {Hit} */ hit) => inLine.some(({ page }) => page === hit.page);
    const isAboutTypes = claim ? !ABOUT_A_NAME.includes(claim.kind) && error.isFromCompiler : false;
    const hits = merged([
      scaled(
        recorded.filter((hit) => !hit.seenOn || !isAboutTypes || isOwn(hit)),
        MESSAGE_IN_ERROR,
      ),
      scaled(bySymptom(this.core.symptoms, message, claim), SYMPTOM),
      scaled(named, NAME_IN_ERROR),
      scaled(inLine, CALL_IN_FAULTY_LINE),
      words.hits,
    ]);
    return { hits, unrecorded: !hits.some((hit) => hit.message) };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async line({ text, python }) {
    const line = statements(python ? text : bareCpp(text)).join("; ");
    const [operations, words] = await Promise.all([
      byOperations(line, this.names, this.core.idioms),
      this.fullText.search(apiWords(line)),
    ]);
    return { hits: merged([scaled(operations, PASTED_CODE), words.hits]) };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async name({ text }) {
    const written = text.replace(/\(\)?;?$|;$/, "");
    const last = lastPart(written);
    const [exact, words] = await Promise.all([
      this.names.hits(written, text.includes("()") ? [] : undefined),
      this.fullText.search(written.replace(/^\w{1,3}\.(?=\w+$)/, "")),
    ]);
    const listed = pagesOfCall(written, this.core.idioms);
    // `transforms.Resize` is not `Tensor.resize`.
    const isOfListedModule = listed.length > 0 && written.includes(".");
    const named = exact.length ? exact : isOfListedModule ? listed : await this.resembling(written);
    const hits = merged([scaled(named, EXACT_NAME), listed, words.hits]);
    return { hits, unknown: !exact.length && last && isQualified(written) ? [written] : [] };
  }

  /**
   * @param {Query} query
   * @returns {Promise<Found>}
   */
  async prose({ text, release, python, unmeasured }) {
    // Beside Chinese or a release, any English word may be a name; among English words, one with an underscore.
    const name =
      release || CHINESE.test(text) ? /(?<![\w.:])[a-z]\w+(?![\w.:(])/g : /(?<![\w.:])[a-z]+_\w*(?![\w.(])/g;
    const code = bareCode(python ?? text).replace(name, (word) =>
      python || this.core.convertible[word] ? word : `${word}()`,
    );
    const withoutVariables = python
      ? text.replace(python.replace(/^out = /, ""), apiWords(code)).replace(ASKING_FOR_CPP, " ")
      : text;
    const isLong = (text.match(/[a-z]{2,}|[\u3400-\u9fff]{4}/gi) ?? []).length > 3;
    const [recorded, operations, words] = await Promise.all([
      isLong ? this.byMessage({ message: text, isFromCompiler: false, called: [] }) : [],
      byOperations(code, this.names, this.core.idioms),
      this.fullText.search(withoutVariables || (release ?? unmeasured ?? "")),
    ]);
    // An error may be pasted without any word that says so.
    const weight = recorded.some((hit) => hit.message) ? MESSAGE_IN_ERROR : MESSAGE_IN_PROSE;
    const hits = merged([
      scaled(recorded, weight),
      scaled(bySymptom(this.core.symptoms, text), MESSAGE_IN_PROSE),
      scaled(operations, python ? PYTHON_IN_QUESTION : CODE_IN_PROSE),
      scaled(byDirection(text, this.core), DIRECTION),
      text ? [] : pagesOfCall("release", this.core.idioms),
      HOW_TO.test(text) ? words.hits.map(withPitfallsLower) : words.hits,
    ]);
    return { hits, absent: words.absent };
  }

  /**
   * One page for each call. An operator or an index has no plain call that fits, so the translator names its entry.
   * @param {Call[]} calls
   * @returns {Promise<Hit[]>}
   */
  async byCalls(calls) {
    const groups = calls.map(async ({ python, entry }) => {
      const page = this.core.pages.findIndex(([url]) => url === `entries/${entry}/`);
      const named = python.endsWith("__") ? [] : await this.names.hits(python);
      return pagesOf(named[0] ?? { page, score: 1 }).slice(0, 1);
    });
    return (await Promise.all(groups)).flat();
  }

  /**
   * Only a hit that says the same shows its message.
   * @param {PastedError} error
   * @returns {Promise<Hit[]>}
   */
  async byMessage(error) {
    this.messages ??= this.store.shard("messages").then((recorded) => new Messages(recorded));
    return (await this.messages).search(error).map((hit) => {
      if (hit.likeness >= SAME_MESSAGE) return hit;
      return { page: hit.page, anchor: hit.anchor, score: hit.score * SIMILAR_MESSAGE_WEIGHT };
    });
  }

  /**
   * The name that the compiler cannot find or call.
   * @param {Claim} claim
   */
  async byClaimedName({ kind, subject, owner = "", detail }) {
    if (!["missing", "call", "ambiguous"].includes(kind) || !subject) return [];
    // A member that a standard container lacks is no name of PyTorch's.
    if (kind === "missing" && /^(tuple|vector|pair)</.test(detail)) return [];
    const name = subject.replace(/(Func)?Options$|Impl$/, "");
    const owned = /^(Tensor|Module|functional|nn|special|linalg|fft)$/.test(owner);
    const hits = owned ? await this.names.hits(`${owner}.${name}`) : [];
    return hits.length ? hits : this.names.hits(name);
  }

  /**
   * The name with the same last part, or else the one that it misspells.
   * @param {string} written
   */
  async resembling(written) {
    const last = lastPart(written);
    const same = await this.names.hits(last);
    if (same.length || last.length < 4) return same;
    if (!/[._:]/.test(written) && (await this.fullText.vocabulary.knows(last))) return [];
    return (await this.names.nearest(last, last.length > 7 ? 2 : 1)).slice(0, 1);
  }
}

/**
 * What to look for in the pages' text. A compiler's own words are in all its errors, so only the names count.
 * @param {PastedError} error
 */
function tellingWords({ message, claim, isFromCompiler, called }) {
  const names = [
    ...quotedNames(message),
    ...(claim?.subject.match(/[A-Za-z_]\w*/g) ?? []),
    ...called.map(lastPart),
  ];
  if (!isFromCompiler || !(claim || names.length)) return message.slice(0, 600);
  return [...names, ...(message.match(/\b(C|LNK)\d{4}\b/g) ?? [])].join(" ");
}

/**
 * Who asks how to do a thing wants the right way before the ways to get it wrong.
 * @param {Hit} hit
 */
function withPitfallsLower(hit) {
  return hit.anchor?.startsWith("pitfall") ? { ...hit, score: hit.score * PITFALL_FOR_HOW_TO } : hit;
}
