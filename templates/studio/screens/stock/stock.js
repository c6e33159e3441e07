// Stock: the catalogue's puzzles, to search, pick from, add to and export.
import { describeStudio, download, get } from "../../lib/api.js";
import { gradeChart, minutesChart } from "../../lib/charts.js";
import {
  badge,
  button,
  card,
  effortOf,
  emptyState,
  field,
  gradeMark,
  linkButton,
  note,
  pageHead,
  puzzlePicture,
  sameAsCommand,
  select,
} from "../../lib/controls.js";
import { ask, toast } from "../../lib/dialogs.js";
import { fill, h, placeOf, refresh, settled } from "../../lib/dom.js";
import { work } from "../../lib/tasks.js";
import { counted, plain } from "../../lib/words.js";
import { showPuzzle } from "./puzzle.js";
import { usePuzzles } from "./use.js";

const PAGE_SIZE = 24;

/** @type {[string, string][]} */
const ORDERS = [
  ["", "Newest first"],
  ["minutes", "Quickest first"],
  ["-minutes", "Longest first"],
  ["rating", "Easiest steps first"],
  ["-rating", "Hardest steps first"],
  ["clues", "Fewest clues first"],
];

/** @type {(label: string, names: string[]) => (string | [string, string])[]} */
const anyOr = (label, names) => [["", label], ...names];

/** @param {Studio} studio */
export async function generateMore(studio) {
  const count = h("input", { type: "number", min: 1, max: 1_000_000, value: 100, required: true });
  const grade = select(
    anyOr(
      "As they come",
      studio.grades.filter((name) => name !== "beyond"),
    ),
  );
  const shape = select(studio.shapes);
  const line = h("div");
  const oninput = () =>
    fill(
      line,
      sameAsCommand(
        studio,
        "gen",
        "--store",
        "-n",
        count.value,
        "--shape",
        shape.value,
        grade.value && "--grade",
        grade.value,
      ),
    );
  oninput();
  const body = [
    h("p", {}, "Each has one solution, and one that your catalogue does not have yet."),
    h(
      "div.row",
      { oninput },
      field("How many", count),
      field("Grade", grade),
      field("Kind", shape),
    ),
    line,
  ];
  if (!(await ask({ title: "Generate puzzles", body, confirm: "Generate" }))) return;
  const from = location.hash;
  try {
    const label = `Generating ${counted(count.valueAsNumber, "puzzle")}`;
    const { stored } = await work("stock/generate", label, {
      count: count.value,
      grade: grade.value,
      shape: shape.value,
    });
    toast(`${counted(stored, "new puzzle")} in stock.`);
  } finally {
    if (location.hash === from) refresh();
  }
}

/** @type {(studio: Studio, filter: Record<string, unknown>, what: string) => Promise<unknown>} */
function exportPuzzles(studio, filter, what) {
  const format = select(
    studio.formats.map((name) => [name, name === "csv" ? "CSV, for a spreadsheet" : name]),
    "csv",
  );
  return ask({
    title: "Export",
    body: [h("p", {}, what), field("Format", format)],
    confirm: "Download",
    act: () => download("stock/export", { ...filter, format: format.value }),
  });
}

async function backUp() {
  const { path } = await work("stock/backup", "Backing up", {});
  toast(`The whole catalogue was copied to ${path}.`);
}

/** @type {(studio: Studio, query: URLSearchParams, onchange: (wait?: number) => void) => HTMLFormElement} */
function filterForm(studio, query, onchange) {
  /** @type {(label: string, name: string, choices: (string | [string, string])[]) => HTMLElement} */
  const choice = (label, name, choices) =>
    field(label, select(choices, query.get(name) ?? "", { name }));
  /** @type {(label: string, name: string, placeholder: string, type?: string) => HTMLElement} */
  const text = (label, name, placeholder, type = "text") =>
    field(
      label,
      h("input", { type, name, placeholder, value: query.get(name), autocomplete: "off" }),
    );
  const rare = ["minutes", "rating", "clues", "requires", "since", "until", "edition"];
  return h(
    "form.filters",
    {
      role: "search",
      oninput: () => onchange(),
      onsubmit: (/** @type {Event} */ event) => (event.preventDefault(), onchange(0)),
    },
    h(
      "div.row",
      {},
      text("Find", "find", "An ID, or paste a puzzle", "search"),
      choice("Grade", "grade", anyOr("Any", studio.grades)),
      choice("Kind", "shape", anyOr("Any", studio.shapes)),
      choice("Standing", "standing", anyOr("Any", ["unused", "published"])),
      choice("Order", "order", ORDERS),
    ),
    h(
      "details",
      { open: rare.some((name) => query.has(name)) },
      h("summary", {}, "More filters"),
      h(
        "div.row",
        {},
        text("Minutes", "minutes", "8-12"),
        text("Rating", "rating", "3-4.5"),
        text("Clues", "clues", "24-28"),
        choice("Needs", "requires", anyOr("Any technique", studio.techniques)),
        text("Edition", "edition", ""),
        text("Printed from", "since", "", "date"),
        text("Printed until", "until", "", "date"),
      ),
    ),
  );
}

/**
 * The form as a request. What is to be found becomes the ids of the puzzles that it matches.
 * @param {Record<string, string>} values
 * @returns {Promise<Record<string, unknown> | undefined>} undefined if nothing can match
 */
async function filterOf({ find, order, ...rest }) {
  const filter = {
    ...rest,
    sort: order.replace("-", ""),
    reverse: order ? order.startsWith("-") : !rest.edition,
  };
  if (!find.trim()) return filter;
  /** @type {{ sightings: Sighting[] }} */
  const { sightings } = await get("puzzle/history", { puzzle: find.trim() });
  const ids = [...new Set(sightings.flatMap(({ known_as: id }) => id ?? []))].join();
  return ids ? { ...filter, ids } : undefined;
}

/** @type {(puzzle: Puzzle, picked: Set<string>, onpick: () => void) => HTMLElement} */
function tile(puzzle, picked, onpick) {
  const { id, grade, used } = puzzle;
  const onchange = () => (picked.delete(id) || picked.add(id), onpick());
  return h(
    "li.tile",
    {},
    h(
      "a",
      { href: placeOf(["stock", id]) },
      puzzlePicture(puzzle.puzzle),
      h("span.caption", {}, gradeMark(grade), effortOf(puzzle)),
      h("span.caption", {}, h("code", {}, id), used && badge("Used")),
    ),
    h("input", { type: "checkbox", "aria-label": `Pick ${id}`, checked: picked.has(id), onchange }),
  );
}

/** @type {(studio: Studio, query: URLSearchParams, signal: AbortSignal) => Child} */
function finder(studio, query, signal) {
  /** @type {Set<string>} */
  const picked = new Set();
  /** @type {Record<string, unknown> | undefined} */
  let filter;
  const tiles = h("ul.tiles");
  const total = h("p.muted", { role: "status" });
  const remark = h("div");
  const pickedBar = h("div.picked-bar", { hidden: true });
  function showPicked() {
    pickedBar.hidden = picked.size === 0;
    const clear = () => (picked.clear(), showPicked(), search(0));
    fill(
      pickedBar,
      h("strong", {}, `${picked.size} picked`),
      button("Clear", clear, { look: "quiet" }),
      button("Export these", () =>
        exportPuzzles(
          studio,
          { ids: [...picked].join() },
          `The ${counted(picked.size, "puzzle")} that you picked.`,
        ),
      ),
      button("Use in a book or on a day", () => usePuzzles([...picked]), { look: "primary" }),
    );
  }
  /** @param {number} skip */
  async function loadPage(skip, isStale = () => false) {
    /** @type {{ puzzles: Puzzle[] }} */
    const { puzzles } = filter
      ? await get("stock/search", { ...filter, skip, limit: PAGE_SIZE + 1 })
      : { puzzles: [] };
    if (isStale()) return;
    if (!skip) fill(tiles);
    tiles.append(...puzzles.slice(0, PAGE_SIZE).map((puzzle) => tile(puzzle, picked, showPicked)));
    more.hidden = puzzles.length <= PAGE_SIZE;
    fill(
      remark,
      !tiles.hasChildNodes() &&
        emptyState(
          "search",
          "Nothing matches",
          "Widen the filters, or generate puzzles of this kind.",
        ),
    );
  }
  const more = button("Show more", () => loadPage(tiles.children.length));
  more.hidden = true;
  const search = settled(250, async (isStale) => {
    if (signal.aborted) return;
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
    history.replaceState(null, "", placeOf(["stock"], values));
    try {
      filter = await filterOf(values);
      await loadPage(0, isStale);
      // Counting a large stock takes longer than finding a page of it, so nothing waits for that.
      const counting = filter ? get("stock/count", filter) : Promise.resolve({ count: 0 });
      counting.then(({ count }) => isStale() || fill(total, counted(count, "puzzle")));
    } catch (failure) {
      fill(remark, note("bad", plain(failure)));
    }
  });
  const form = filterForm(studio, query, search);
  search(0);
  const exportAll = button(
    "Export",
    () => filter && exportPuzzles(studio, filter, "Every puzzle that passes the filters."),
    { icon: "download", look: "quiet" },
  );
  return [
    form,
    h("div.spread", {}, total, exportAll),
    remark,
    tiles,
    h("div.centred", {}, more),
    pickedBar,
  ];
}

/** @type {StudioScreen} */
export async function show({ parts: [id], query, signal }) {
  if (id) return showPuzzle(id);
  const studio = await describeStudio();
  const { puzzles } = await get("stock/search", { limit: 1 });
  const generate = () =>
    button("Generate", () => generateMore(studio), { look: "primary", icon: "plus" });
  if (!puzzles.length)
    return h(
      "div.page",
      {},
      pageHead("Stock", {}),
      emptyState(
        "stock",
        "No puzzles yet",
        "Books and weeks make their own as they need them. Keep a stock to choose by hand, or to have rare kinds ready.",
        generate(),
        linkButton("Import yours", "#/import"),
      ),
    );
  const [byGrade, byMinutes, summary] = [
    h("div.chart"),
    h("div.chart"),
    h("span", {}, "Counting…"),
  ];
  get("stock/stats").then((/** @type {Stats} */ stats) => {
    fill(byGrade, gradeChart(stats, studio.grades));
    fill(byMinutes, minutesChart(stats));
    fill(
      summary,
      `${counted(stats.total.puzzles, "puzzle")}, of which ${stats.total.unused.toLocaleString("en")} unused`,
    );
  });
  return h(
    "div.page",
    {},
    pageHead("Stock", { note: summary }, button("Back up", backUp), generate()),
    h("div.columns", {}, card("Unused, by grade", byGrade), card("Solving time", byMinutes)),
    finder(studio, query, signal),
  );
}
