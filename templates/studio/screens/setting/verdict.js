// What a checkup says, for Setting and for mending an import.
import { SYMBOLS, cellIndex } from "../../lib/board.js";
import { button, note } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

const MOST_FIXES = 8;

/** @param {Checkup} checkup */
export function statusNote({ status, solutions, clashes }) {
  if (status === "unique") return note("good", h("strong", {}, "Exactly one solution"));
  if (status === "multiple")
    return note("warning", [
      h(
        "strong",
        {},
        solutions >= 1000 ? "A thousand solutions or more" : `${solutions} solutions`,
      ),
      h("span.help", {}, "It needs more clues."),
    ]);
  if (status !== "none") return note("warning", h("strong", {}, "Too open to settle"));
  return note("bad", [
    h("strong", {}, "No solution"),
    h("span.help", {}, clashes.length ? "The marked clues clash." : "A clue is wrong."),
  ]);
}

/**
 * The cells to look at.
 * @param {Checkup} checkup
 * @param {number} side
 */
export function marksOf({ clashes, differing, solutions }, side) {
  // When nearly every cell differs, marking them says nothing.
  const marks = new Map(
    solutions < 100 ? differing.map((cell) => [cellIndex(cell, side), "ambiguous"]) : [],
  );
  for (const cell of clashes.flat()) marks.set(cellIndex(cell, side), "clash");
  return marks;
}

/**
 * Buttons for the single changes that would leave one solution.
 * @param {Checkup} checkup
 * @param {number} side
 * @param {(cell: number, digit: number) => void} enter
 */
export function fixButtons({ fixes }, side, enter) {
  const good = fixes.filter(({ status, action }) => status === "unique" && action !== "sum");
  return (
    good.length > 0 &&
    h(
      "div.stack",
      {},
      h(
        "p.help",
        {},
        `${good.length > 1 ? "Any one of these" : "This"} would leave one solution${good.length > MOST_FIXES ? `, as would ${good.length - MOST_FIXES} more` : ""}:`,
      ),
      h(
        "div.fixes",
        {},
        good.slice(0, MOST_FIXES).map(({ action, cell, value }) => {
          const where = cell.replace(/r(\d+)c(\d+)/, "row $1, column $2");
          const label = action === "remove" ? `Empty ${where}` : `${SYMBOLS[value]} in ${where}`;
          return button(label, () => enter(cellIndex(cell, side), value));
        }),
      ),
    )
  );
}
