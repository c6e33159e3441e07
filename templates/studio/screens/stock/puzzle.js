// One puzzle: how hard it is, where it has appeared, and its solve step by step.
import { Failure, address, get } from "../../lib/api.js";
import {
  badge,
  button,
  card,
  difficultyFacts,
  linkButton,
  pageHead,
  segments,
} from "../../lib/controls.js";
import { fill, h, icon, placeOf } from "../../lib/dom.js";
import { dateText, labelOf } from "../../lib/words.js";
import { usePuzzles } from "./use.js";

/** @type {Record<string, string>} */
const MATCHES = {
  typed: "This puzzle",
  disguise: "In disguise",
  near: "A clue or two apart",
  solution: "The same solution",
};

/** @param {Sighting[]} sightings */
export function printings(sightings) {
  const printed = sightings.filter(({ edition }) => edition);
  return (
    printed.length > 0 &&
    h(
      "ul.lines",
      {},
      printed.map(({ edition, slot, date, match, detail }) =>
        h(
          "li",
          {},
          h(
            "span",
            {},
            h("strong", {}, edition),
            h(
              "span.help",
              {},
              [date ? dateText(date) : `No. ${slot}`, detail].filter(Boolean).join(" · "),
            ),
          ),
          badge(MATCHES[match ?? ""]),
        ),
      ),
    )
  );
}

/**
 * @param {string} id
 * @param {{ steps: Step[], outcome: string }} solve
 */
function solveViewer(id, { steps, outcome }) {
  const picture = h("img.puzzle-picture");
  const words = h("div.step-words", { "aria-live": "polite" });
  const slider = h("input", {
    type: "range",
    min: 1,
    max: steps.length,
    value: 1,
    "aria-label": "Step",
    oninput: () => showStep(slider.valueAsNumber - 1),
  });
  const hardest = steps.reduce(
    (best, step, index) => (step.rating > steps[best].rating ? index : best),
    0,
  );
  /** @param {number} index */
  function showStep(index) {
    const step = steps[index];
    if (!step) return;
    slider.value = String(index + 1);
    picture.src = address("puzzle/step", { puzzle: id, step: index });
    picture.alt = `The grid at step ${index + 1}`;
    fill(
      words,
      h("p.help", {}, `Step ${index + 1} of ${steps.length}`),
      h("h2", {}, `${step.technique} `, badge(step.rating.toFixed(1))),
      h("p", {}, step.text),
      index === steps.length - 1 && h("p.muted", {}, outcome),
    );
  }
  const stepper = h(
    "div.stack",
    { hidden: true },
    h(
      "div.stepper",
      {},
      button("Step before", () => showStep(slider.valueAsNumber - 2), {
        icon: "left",
        isBare: true,
      }),
      slider,
      button("Next step", () => showStep(slider.valueAsNumber), { icon: "right", isBare: true }),
      button("Hardest step", () => showStep(hardest)),
    ),
    words,
  );
  /** @param {string} view */
  function choose(view) {
    stepper.hidden = view !== "steps";
    if (view === "steps") return showStep(slider.valueAsNumber - 1);
    picture.src = address("puzzle/picture", { puzzle: id, solution: view === "solution" });
    picture.alt = `The ${view}`;
  }
  choose("puzzle");
  return h(
    "section.card.viewer",
    { "aria-label": "The grid" },
    segments(
      "Show",
      [
        ["puzzle", "Puzzle"],
        ["solution", "Solution"],
        ["steps", "Step by step"],
      ],
      "puzzle",
      choose,
    ),
    picture,
    stepper,
  );
}

/** @param {string} id */
export async function showPuzzle(id) {
  /** @type {[{ puzzles: Puzzle[] }, { sightings: Sighting[] }, { steps: Step[], outcome: string }]} */
  const [
    {
      puzzles: [puzzle],
    },
    { sightings },
    solve,
  ] = await Promise.all([
    get("stock/search", { ids: id }),
    get("puzzle/history", { puzzle: id }),
    get("puzzle/steps", { puzzle: id }),
  ]);
  if (!puzzle) throw new Failure({ code: "not_found", text: `no puzzle has the ID ${id}` });
  const pdf = h(
    "a.button",
    { href: address("puzzle/picture", { puzzle: id, download: true }), download: `${id}.pdf` },
    icon("download"),
    "PDF",
  );
  return h(
    "div.page",
    {},
    pageHead(
      `${labelOf(puzzle.grade)} ${labelOf(puzzle.shape).toLowerCase()} puzzle`,
      { back: ["Stock", "#/stock"], note: h("code", {}, puzzle.id) },
      pdf,
      linkButton("Edit a copy", placeOf(["setting"], { text: puzzle.puzzle })),
      !puzzle.used &&
        button("Use in a book or on a day", () => usePuzzles([puzzle.id]), { look: "primary" }),
    ),
    h(
      "div.columns",
      {},
      solveViewer(puzzle.id, solve),
      h(
        "div.stack",
        {},
        card(
          "Difficulty",
          difficultyFacts(puzzle),
          h(
            "ul.chips",
            { "aria-label": "Techniques" },
            Object.entries(puzzle.techniques ?? {}).map(([name, uses]) =>
              h("li", {}, `${labelOf(name)} × ${uses}`),
            ),
          ),
        ),
        card(
          "History",
          printings(sightings) || h("p", {}, "Neither it nor its solution has been published."),
          h(
            "p.help",
            {},
            `${puzzle.source === "gen" ? "Generated" : `From ${puzzle.source},`} on ${dateText(puzzle.added)}.`,
          ),
        ),
      ),
    ),
  );
}
