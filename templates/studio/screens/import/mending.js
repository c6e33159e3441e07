// One puzzle that cannot be stored as it was read, beside its picture if it came from one.
import { post } from "../../lib/api.js";
import { board, cellsOf, withCells } from "../../lib/board.js";
import { badge, button, checkbox, puzzlePicture } from "../../lib/controls.js";
import { fill, h, settled } from "../../lib/dom.js";
import { dateText } from "../../lib/words.js";
import { fixButtons, marksOf, statusNote } from "../setting/verdict.js";

/** @param {Reading} reading */
export const sourceOf = ({ file, line, picture }) =>
  `${file.replace(".import-tray/", "")}${line ? `, ${picture ? "page" : "line"} ${line}` : ""}`;

/**
 * @param {Reading} reading
 * @param {Mend} mend which it changes, and then calls `onchange`
 * @param {() => void} onchange
 */
export function mendingCard(reading, mend, onchange) {
  const original = cellsOf(reading.puzzle);
  const doubts = reading.doubts ?? [];
  const [gridPlace, verdict] = [h("div"), h("div.stack", { role: "status" })];
  /** @type {ReturnType<typeof board> | undefined} */
  let grid;
  const [takeLabel, take] = checkbox(
    reading.picture ? "It matches the picture: store it" : "Store it as it is now",
    { checked: mend.isTaken, disabled: true },
  );
  take.addEventListener("change", () => ((mend.isTaken = take.checked), onchange()));
  /** @param {string} puzzle */
  function change(puzzle) {
    Object.assign(mend, { puzzle, isTaken: false });
    take.checked = false;
    take.disabled = true;
    grid?.show(cellsOf(puzzle));
    onchange();
    examine();
  }
  /** @type {(cell: number, digit: number) => void} */
  const enter = (cell, digit) =>
    change(
      withCells(
        mend.puzzle,
        cellsOf(mend.puzzle).map((old, index) => (index === cell ? digit : old)),
      ),
    );
  const examine = settled(120, async (isStale) => {
    /** @type {{ checkup: Checkup, geometry: Geometry }} */
    const { checkup, geometry } = await post("setting/examine", { text: mend.puzzle });
    if (isStale()) return;
    if (!gridPlace.hasChildNodes()) {
      grid =
        original.length === geometry.side ** 2
          ? board(`Reading of ${sourceOf(reading)}`, geometry, { enter })
          : undefined;
      fill(gridPlace, grid?.element ?? puzzlePicture(mend.puzzle, "The puzzle as it was read"));
    }
    const marks = marksOf(checkup, geometry.side);
    for (const cell of doubts) marks.set(cell, "doubtful");
    checkup.cells.forEach((digit, cell) => digit !== original[cell] && marks.set(cell, "changed"));
    grid?.show(checkup.cells, marks);
    take.disabled = checkup.status !== "unique";
    fill(verdict, statusNote(checkup), grid && fixButtons(checkup, geometry.side, enter));
  });
  examine(0);
  return h(
    "li.card.mending",
    {},
    h(
      "div.spread",
      {},
      h(
        "h3",
        {},
        sourceOf(reading),
        reading.date && h("span.muted", {}, ` · ${dateText(reading.date)}`),
      ),
      doubts.length > 0 && badge(`${doubts.length} in doubt`, "warning"),
    ),
    h(
      "div.mending-body",
      {},
      reading.picture &&
        h(
          "div.photograph",
          {},
          h("img", {
            src: `data:image/png;base64,${reading.picture}`,
            alt: "The grid as it is in the file",
          }),
          doubts.map((cell) => h("span", { "--row": Math.floor(cell / 9), "--column": cell % 9 })),
        ),
      gridPlace,
      h(
        "div.stack",
        {},
        verdict,
        takeLabel,
        h(
          "div",
          {},
          button("Back to how it was read", () => change(reading.puzzle), {
            look: "quiet",
            icon: "reset",
          }),
        ),
      ),
    ),
  );
}
