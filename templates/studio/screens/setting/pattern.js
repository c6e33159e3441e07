// Drawing where the clues go, and finding a puzzle that has them exactly there.
import { describeStudio, get, upload } from "../../lib/api.js";
import { CLASSIC, board } from "../../lib/board.js";
import { button, card, field, note, select } from "../../lib/controls.js";
import { toast } from "../../lib/dialogs.js";
import { fill, go, h, kept, placeOf } from "../../lib/dom.js";
import { work } from "../../lib/tasks.js";
import { counted, labelOf, plain } from "../../lib/words.js";

const FEWEST_CLUES = 17;
const EASY_TO_FIT = 24;
const drawing = kept("pattern", Array(81).fill(0));

/** @type {Record<string, (row: number, column: number) => number[][]>} The cells that go with one. */
const MIRRORS = {
  "Half turn": (row, column) => [[8 - row, 8 - column]],
  "Quarter turn": (row, column) => [
    [column, 8 - row],
    [8 - row, 8 - column],
    [8 - column, row],
  ],
  "Left and right": (row, column) => [[row, 8 - column]],
  None: () => [],
};

export async function patternSetter() {
  const [studio, { patterns }] = await Promise.all([describeStudio(), get("setting/patterns")]);
  let cells = drawing.read();
  const mirror = select(Object.keys(MIRRORS));
  const grade = select([["", "Any"], ...studio.grades.filter((name) => name !== "beyond")]);
  const status = h("div", { role: "status" });
  const text = () =>
    cells.map((isClue, cell) => (isClue ? "x" : ".") + (cell % 9 === 8 ? "\n" : "")).join("");
  /** @type {(cell: number, value: number) => void} */
  function enter(cell, value) {
    cells[cell] = value;
    for (const [row, column] of MIRRORS[mirror.value](Math.floor(cell / 9), cell % 9))
      cells[row * 9 + column] = value;
    update();
  }
  const grid = board("Pattern of clues", CLASSIC, {
    enter,
    press: (cell) => enter(cell, 1 - cells[cell]),
  });
  const find = button(
    "Find a puzzle",
    async () => {
      try {
        const { puzzles } = await work("setting/fit", "Fitting a puzzle to the pattern", {
          pattern: text(),
          grade: grade.value,
        });
        go(placeOf(["setting"], { text: puzzles[0].puzzle }));
      } catch (failure) {
        fill(status, note("bad", plain(failure)));
      }
    },
    { look: "primary" },
  );
  const save = button("Save for books and weeks", async () => {
    const { path } = await upload("art", "pattern.txt", new Blob([text()]));
    toast(`Saved. Give ./${path} as the pattern of a section or a day.`, "warning");
  });
  function update() {
    drawing.write(cells);
    grid.show(cells);
    const clues = cells.filter(Boolean).length;
    find.disabled = save.disabled = clues < FEWEST_CLUES;
    const advice =
      clues < FEWEST_CLUES
        ? `No Sudoku has fewer than ${FEWEST_CLUES}.`
        : clues < EASY_TO_FIT && "So few are hard to fit, and may be impossible.";
    fill(
      status,
      note(advice ? "info" : "good", [
        h("strong", {}, counted(clues, "clue")),
        advice && h("span.help", {}, advice),
      ]),
    );
  }
  /** @param {string} picture */
  const load = (picture) => ((cells = [...picture].map((mark) => Number(mark === "x"))), update());
  update();
  return h(
    "div.columns",
    {},
    h(
      "section.card.viewer",
      { "aria-label": "The grid" },
      grid.element,
      h(
        "p.help",
        {},
        "Click the cells that should hold clues, or use the arrows and the space bar.",
      ),
    ),
    h(
      "div.stack",
      {},
      card(
        "This pattern",
        status,
        h("div.row", {}, field("Symmetry as you draw", mirror), field("Grade", grade)),
        h("div.fixes", {}, find, save),
      ),
      card(
        "Start from",
        h(
          "div.fixes",
          {},
          button("An empty grid", () => load(".".repeat(81))),
          Object.entries(patterns).map(([name, picture]) =>
            button(labelOf(name), () => load(picture)),
          ),
        ),
      ),
    ),
  );
}
