// Ranks pages for one line of code by what it does. Its variables' names say nothing about that.
/** @import { Names } from "./names.js" */
/** @import { Hit, Mention } from "./types.js" */
import { isOfAnotherLibrary, mentions, pagesOfCall, statementShape } from "./idioms.js";
import { lastPart } from "./names.js";

// These are in many lines, and seldom what the line is about.
const INCIDENTAL =
  /^\.(parameters|weight|bias|data|shape|size|device|dtype|T|item|to|float|long|cpu|detach|contiguous|clone|values)$|::Tensor$/;
// Without brackets these belong to the result of `max` or `topk`, and are no methods of a sparse tensor.
const FIELD_OF_A_PAIR = /^\.(values|indices)$/;
const INCIDENTAL_SHAPES = ["element", "in_place"];
// Shapes that hold only where the line has nothing more telling.
const WEAK_STATEMENTS = ["loop", "none", "compare", "arithmetic"];
const LATER_WEIGHT = 0.45;

/**
 * Scores run from 0 to 1, which is for the line's main operation.
 * @param {string} line without comments and the insides of strings
 * @param {Names} names
 * @param {Record<string, number[]>} idioms
 * @returns {Promise<Hit[]>}
 */
export async function byOperations(line, names, idioms) {
  /** @param {string} [shape] */
  const pagesOf = (shape = "") => pagesOfCall(shape, idioms);
  /** @param {Mention} mention */
  const hitsOf = async ({ written, shape, args }) => {
    const listed = pagesOf(shape ?? written);
    return shape || listed.length || isOfAnotherLibrary(written) ? listed : names.hits(written, args);
  };
  const used = operations(line).sort((a, b) => remoteness(a) - remoteness(b));
  const groups = await Promise.all(used.map(hitsOf));
  const shape = statementShape(line);
  const telling = used.filter((mention, at) => groups[at].length && !isIncidental(mention));
  if (WEAK_STATEMENTS.includes(shape ?? "") && telling.some(({ written }) => written !== "range"))
    groups.push(pagesOf(shape));
  else groups.unshift(pagesOf(shape));
  return groups
    .filter((hits) => hits.length)
    .flatMap((hits, order) => hits.map((hit) => ({ ...hit, score: hit.score * (order ? LATER_WEIGHT : 1) })));
}

/**
 * The words of a line that are not the reader's own: what it calls, members and keyword arguments.
 * @param {string} line
 */
export function apiWords(line) {
  const used = operations(line).filter(({ shape }) => !shape);
  const keywords = [...line.matchAll(/[(,]\s*(\w+)=(?!=)/g)].filter(
    ({ index }) => line.lastIndexOf("(", index) >= 0,
  );
  return [...used.map(({ written }) => lastPart(written)), ...keywords.map((match) => match[1])].join(" ");
}

/**
 * Leaves out what the line itself defines, what belongs to `self`, and the fields of a result.
 * @param {string} line
 */
function operations(line) {
  const defined = line.match(/^(?:def|class) (\w+)|\bfor (.*?) in /)?.slice(1) ?? [];
  const own = defined.join(" ").match(/\w+/g) ?? /** @type {string[]} */ ([]);
  return mentions(line).filter(({ written, shape, operands, args }) => {
    if (shape) return true;
    if (FIELD_OF_A_PAIR.test(written) && !args) return false;
    if (operands[0] === "self")
      return Boolean(args) && /^\.(register_|add_module|apply|named_)/.test(written);
    return !own.includes(written);
  });
}

/** @param {Mention} mention */
function isIncidental({ written, shape = "" }) {
  return INCIDENTAL.test(written) || INCIDENTAL_SHAPES.includes(shape);
}

/**
 * What is assigned to comes first, then the outer operations. Ties keep their order from left to right.
 * @param {Mention} mention
 */
function remoteness(mention) {
  if (/_(assign|update)$/.test(mention.shape ?? "") && mention.depth === 0) return -1;
  return mention.depth + (isIncidental(mention) ? 2.5 : 0);
}
