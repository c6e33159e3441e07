// Setting: a puzzle is typed or pasted, and judged at every change.
import { get, post } from "../../lib/api.js";
import { CLASSIC, SYMBOLS, board, cellIndex, cellsOf, withCells } from "../../lib/board.js";
import {
  button,
  card,
  checkbox,
  difficultyFacts,
  field,
  linkButton,
  note,
  pageHead,
  puzzlePicture,
  segments,
  select,
} from "../../lib/controls.js";
import { toast } from "../../lib/dialogs.js";
import { fill, go, h, kept, placeOf, settled } from "../../lib/dom.js";
import { plain } from "../../lib/words.js";
import { printings } from "../stock/puzzle.js";
import { patternSetter } from "./pattern.js";
import { fixButtons, marksOf, statusNote } from "./verdict.js";

/** @type {[shape: string, cells: number][]} Those that can be started from nothing. */
const BLANKS = [
  ["classic", 81],
  ["4x4", 16],
  ["6x6", 36],
  ["12x12", 144],
  ["16x16", 256],
  ["x", 81],
  ["hyper", 81],
];
const typed = kept("puzzle", ".".repeat(81));

/** @type {(checkup: Checkup, sightings: Sighting[], store: () => unknown) => Child} */
function standing({ status, id }, sightings, store) {
  const printed = printings(sightings);
  const isStored = sightings.some(({ known_as: known }) => id && known === id);
  if (status !== "unique" && !printed) return null;
  return card(
    "Has it appeared?",
    printed ||
      h(
        "p",
        {},
        isStored
          ? "It is in your stock, and has not been published."
          : "No. Neither it nor its solution has been published, in any disguise.",
      ),
    id &&
      h(
        "div",
        {},
        isStored
          ? linkButton("Show it in stock", placeOf(["stock", id]))
          : button("Add to stock", store, { look: "primary", icon: "plus" }),
      ),
  );
}

/** @param {string} first a puzzle in any form */
function puzzleSetter(first) {
  let word = "";
  let geometry = CLASSIC;
  /** @type {ReturnType<typeof board> | undefined} */
  let grid;
  /** @type {string[]} */
  const earlier = [];
  const text = h("textarea", { rows: 2, spellcheck: "false", oninput: () => examine() }, first);
  const [gridPlace, verdict, rest] = [
    h("div.stack"),
    h("div.stack", { role: "status" }),
    h("div.stack"),
  ];
  const [spareLabel, spare] = checkbox("Mark the clues that it could do without", {
    onchange: () => examine(0),
  });
  /** @param {string} next */
  function change(next, wait = 120) {
    earlier.push(word);
    text.value = word = next;
    typed.write(word);
    examine(wait);
  }
  /** @type {(cell: number, digit: number) => void} */
  function enter(cell, digit) {
    const cells = cellsOf(word).map((old, index) => (index === cell ? digit : old));
    grid?.show(cells);
    change(withCells(word, cells));
  }
  /** @param {Geometry} next */
  function lay(next) {
    const isSquare = cellsOf(word).length === next.side ** 2;
    if (grid && isSquare && JSON.stringify(next) === JSON.stringify(geometry)) return;
    geometry = next;
    grid = isSquare ? board("Puzzle", geometry, { enter }) : undefined;
    const help = `Type 1 to ${SYMBOLS[geometry.digits]} along the rows, and a space for an empty cell.`;
    fill(gridPlace, grid && [grid.element, h("p.help", {}, help)]);
  }
  async function store() {
    await post("setting/store", { text: word });
    toast("Added to stock.");
    examine(0);
  }
  const examine = settled(300, async (isStale) => {
    try {
      /** @type {{ checkup: Checkup, geometry: Geometry }} */
      const { checkup, geometry: next } = await post("setting/examine", { text: text.value });
      const { sightings } = checkup.clues
        ? await get("puzzle/history", { puzzle: checkup.puzzle })
        : { sightings: [] };
      if (isStale()) return;
      typed.write((word = checkup.puzzle));
      lay(next);
      const marks = marksOf(checkup, geometry.side);
      if (spare.checked)
        for (const cell of checkup.redundant ?? [])
          marks.set(cellIndex(cell, geometry.side), "spare");
      grid?.show(checkup.cells, marks);
      const isBlank = !checkup.clues && checkup.status === "multiple";
      fill(
        verdict,
        isBlank
          ? note("info", "Type clues into the grid, or paste a puzzle below it.")
          : [
              statusNote(checkup),
              difficultyFacts(checkup),
              grid && fixButtons(checkup, geometry.side, enter),
            ],
      );
      spareLabel.hidden = !checkup.redundant?.length || !grid;
      fill(
        rest,
        standing(checkup, sightings, store),
        !/^(classic|\d+x\d+)$/.test(checkup.shape) &&
          card("As it prints", puzzlePicture(word, "The puzzle with its rules")),
      );
    } catch (failure) {
      if (!isStale())
        fill(
          verdict,
          note(
            "bad",
            text.value.trim()
              ? plain(failure).replace(/^Text:(\d+:)? /, "")
              : "There is no puzzle in the box.",
          ),
        );
    }
  });
  const blank = select([["", "New…"], ...BLANKS.map(([shape]) => shape)], "", {
    "aria-label": "Start an empty grid",
  });
  blank.addEventListener("change", () => {
    const [shape, cells] = BLANKS[blank.selectedIndex - 1];
    blank.value = "";
    change(`${shape === "classic" ? "" : `${shape}:`}${".".repeat(cells)}`, 0);
  });
  const undo = button(
    "Undo",
    () => {
      const before = earlier.pop();
      if (!before) return;
      text.value = word = before;
      grid?.show(cellsOf(word));
      examine(0);
    },
    { icon: "reset" },
  );
  gridPlace.addEventListener("paste", (event) =>
    change(event.clipboardData?.getData("text") ?? "", 0),
  );
  examine(0);
  return h(
    "div.columns",
    {},
    h(
      "section.card.viewer",
      { "aria-label": "The grid" },
      h("div.spread", {}, blank, undo),
      gridPlace,
      field("As text", text, "Paste a puzzle in almost any form, or an ID."),
    ),
    h("div.stack", {}, card("This puzzle", verdict, spareLabel), rest),
  );
}

/** @type {StudioScreen} */
export async function show({ parts: [mode = "puzzle"], query }) {
  const given = query.get("text");
  if (given) {
    typed.write(given);
    history.replaceState(null, "", "#/setting");
  }
  return h(
    "div.page",
    {},
    pageHead(
      "Setting",
      { note: "Make a puzzle by hand, or find out what is wrong with one." },
      segments(
        "What to set",
        [
          ["puzzle", "A puzzle"],
          ["pattern", "A pattern of clues"],
        ],
        mode,
        (chosen) => go(placeOf(["setting", chosen])),
      ),
    ),
    mode === "pattern" ? await patternSetter() : puzzleSetter(typed.read()),
  );
}
