// The stock as charts. Each also says its figures in text.
import { gradeMark } from "./controls.js";
import { h, placeOf } from "./dom.js";
import { counted } from "./words.js";

/**
 * A bar for each grade, which leads to its puzzles.
 * @param {Stats} stats
 * @param {string[]} grades
 */
export function gradeChart({ shelves }, grades) {
  const rows = grades
    .map((grade) => {
      const own = shelves.filter((shelf) => shelf.grade === grade);
      /** @param {"puzzles" | "unused"} name */
      const sum = (name) => own.reduce((total, shelf) => total + shelf[name], 0);
      return { grade, puzzles: sum("puzzles"), unused: sum("unused") };
    })
    .filter(({ grade, puzzles }) => puzzles || grade !== "beyond");
  const most = Math.max(1, ...rows.map(({ puzzles }) => puzzles));
  return h(
    "ul.bars",
    {},
    rows.map(({ grade, puzzles, unused }) =>
      h(
        "li",
        {},
        h(
          "a",
          { href: placeOf(["stock"], { grade }), "data-grade": grade },
          gradeMark(grade),
          h("span.bar", { "--all": puzzles / most, "--unused": unused / most }),
          h(
            "span.figure",
            {},
            unused.toLocaleString("en"),
            h("span.muted", {}, ` of ${puzzles.toLocaleString("en")}`),
          ),
        ),
      ),
    ),
  );
}

/**
 * How long the classic puzzles take.
 * @param {Stats} stats
 */
export function minutesChart({ by_minutes: bins }) {
  const last = Math.max(0, ...bins.map(({ puzzles }, minute) => (puzzles ? minute : 0)));
  const shown = bins.slice(0, Math.max(20, Math.ceil((last + 1) / 20) * 20));
  const most = Math.max(1, ...shown.map(({ puzzles }) => puzzles));
  const commonest = shown.findIndex(({ puzzles }) => puzzles === most);
  const summary =
    commonest < 0
      ? "No classic puzzles yet"
      : `Most take ${commonest} to ${commonest + 1} minutes, and the longest about ${last + 1}`;
  return h(
    "div.histogram",
    { role: "img", "aria-label": summary },
    h(
      "div",
      {},
      shown.map(({ puzzles, unused }, minute) =>
        h("span", {
          "--all": puzzles / most,
          "--unused": unused / most,
          title: `${minute}–${minute + 1} min: ${counted(puzzles, "puzzle")}, ${unused} unused`,
        }),
      ),
    ),
    h(
      "p.help",
      {},
      [0, 0.25, 0.5, 0.75, 1].map((share) =>
        h("span", {}, String(Math.round(share * shown.length)), share === 1 && " min"),
      ),
    ),
  );
}
