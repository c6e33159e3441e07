// Reads a hint's English, sentence by sentence, against a pencilled grid. A sentence must be so
// there, and rubs out what it proves. In the end the hint may do only what has been proved.
import { ok } from "node:assert/strict";
import { numbersIn } from "./grid.js";
import { NAMED } from "./named.js";
import { SENTENCES } from "./sentences.js";

/** In a form, {c} is cells, {d} is digits or a number, {h} is houses and {t} is any text. */
const PARTS = {
  c: ["((?:r\\d+c\\d+(?:, | and | or )?)+?)", (text, map) => map.cells(text)],
  d: ["((?:\\d+(?:, | and | or )?)+?)", numbersIn],
  h: ["([^.]+?)", (text, map) => map.areas(text)],
  t: ["([^.]+?)", (text) => text],
};

const FORMS = Object.entries({ ...NAMED, ...SENTENCES }).map(([form, check]) => ({
  form,
  check,
  readers: [...form.matchAll(/\{(.)\}/g)].map(([, part]) => PARTS[part][1]),
  pattern: RegExp(
    `^${form.replace(/[.()]/g, "\\$&").replace(/\{(.)\}/g, (_, part) => PARTS[part][0])} ?`,
  ),
}));

/** Throws unless all of `text` is so in `grid`, which it changes. Returns the outcome that it states. */
export function judge(grid, text) {
  const said = { branches: [], before: [...grid.marks] };
  for (let rest = text; rest;) {
    const found = FORMS.find(({ pattern }) => pattern.test(rest));
    ok(found, `unknown sentence: ${rest}`);
    const [whole, ...parts] = found.pattern.exec(rest);
    try {
      found.check(grid, said, ...parts.map((part, i) => found.readers[i](part, grid.map)));
    } catch (error) {
      throw new Error(`untrue: "${whole}" in "${text}"`, { cause: error });
    }
    rest = rest.slice(whole.length);
  }
  ok(said.outcome, `no outcome: ${text}`);
  return said.outcome;
}
