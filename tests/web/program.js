// The gridpress on PATH, with a catalogue and a folder of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const DAYS = ["06", "07", "08", "09", "10", "11", "12"].map((day) => `2027-12-${day}`);

export const scratch = mkdtempSync(join(tmpdir(), "gridpress-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function gridpress(...words) {
  const env = { ...process.env, GRIDPRESS_DB: join(scratch, "catalogue.db") };
  return execFileSync("gridpress", [...words, "--quiet"], { cwd: scratch, env, encoding: "utf8" });
}

/** What a command says of puzzles: their givens, rules and solutions, which no page has a say in. */
export function describe(...words) {
  const columns = "--columns=puzzle,shape,cells,houses,cages,marks,solution_cells";
  const rows = gridpress(...words, "--format=jsonl", columns)
    .trim()
    .split("\n");
  return rows.map((row) => {
    const { solution_cells: solution, cells, ...rest } = JSON.parse(row);
    return { ...rest, cells, solution, empty: [...cells.keys()].filter((cell) => !cells[cell]) };
  });
}

let pageCount = 0;

/** Adds the `path` of a page to a described puzzle. */
export function render(puzzle, ...options) {
  const path = join(scratch, `page-${++pageCount}.html`);
  gridpress("render", puzzle.puzzle, ...options, "-o", path);
  return { ...puzzle, path };
}

/** Makes a week, and returns a function from the name of one of its pages to that page's path. */
export function makeWeek(publication, template, ...settings) {
  const options = { start: DAYS[0], publication, template, formats: "html", seed: "9" };
  const words = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  gridpress("week", ...words, ...settings.map((setting) => `--set=${setting}`));
  return (name) => join(scratch, "out", `${publication}-${DAYS[0]}`, "web", `${name}.html`);
}

export function dataOf(path) {
  return JSON.parse(/<script id="data"[^>]*>(.*)<\/script>/.exec(readFileSync(path, "utf8"))[1]);
}
