// Every kind of mark is drawn, checked and hinted at, from what its page's data describes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, assertAccessible } from "./browser.js";
import { fillCells, labelOf, open, status } from "./fixtures.js";
import { Geography, Pencil } from "./hints/grid.js";
import { Reader, STYLES, openSession } from "./hints/readers.js";
import { describe, render } from "./program.js";

const SMALL = "odd-even consecutive kropki xv greater-than thermo arrow sandwich anti-knight";
const shapes = [...SMALL.split(" ").map((kind) => `6x6+${kind}`), "futoshiki", "calcudoku"];
const puzzles = Object.fromEntries(
  shapes.map((shape) => [
    shape,
    render(describe("gen", `--shape=${shape}`, "--grade=medium", "--seed=1")[0]),
  ]),
);

test("hints about marks are true", () => {
  Object.values(puzzles).forEach((puzzle, index) => {
    const reader = new Reader(puzzle, STYLES[index % STYLES.length], index, 0.1);
    reader.solve();
    assert.equal(reader.reveals, 0);
  });
});

test("a full grid clashes wherever it breaks a mark, and nowhere else", () => {
  for (const puzzle of Object.values(puzzles).filter(({ marks }) => marks.length)) {
    const map = new Geography(puzzle);
    const digits = puzzle.solution.map((digit) => (digit % map.size) + 1);
    const grid = new Pencil(map, digits, () => false);
    const broken = map.marks.filter((mark) => !grid.markWays(mark)[1].length);
    assert.ok(broken.length > 0);
    const clashes = openSession(puzzle.path).game.rules.clashes(digits);
    assert.deepEqual(clashes, new Set(broken.flatMap(({ cells }) => cells)), puzzle.shape);
  }
});

test("each mark is drawn on its own cells and spoken, and its puzzle plays on a phone", () =>
  open(puzzles.calcudoku.path, PHONE, async (page) => {
    assert.equal(await page.locator(".corner").count(), puzzles.calcudoku.marks.length);
    for (const puzzle of ["kropki", "thermo", "arrow", "sandwich"].map(
      (kind) => puzzles[`6x6+${kind}`],
    )) {
      await page.goto(pathToFileURL(puzzle.path).href);
      const shown = puzzle.marks.filter(({ type }) => !type.startsWith("no-"));
      const misplaced = await page.$$eval(
        ".lines g",
        (glyphs, marks) =>
          marks.filter(({ type, cells }, index) => {
            const box = glyphs[index].getBoundingClientRect();
            const reach = type === "sandwich" ? 30 : 0;
            const cell = document
              .querySelector(`[data-cell="${cells[0]}"]`)
              .getBoundingClientRect();
            const isApart =
              box.right + reach < cell.left ||
              box.left > cell.right ||
              box.bottom + reach < cell.top ||
              box.top > cell.bottom;
            return isApart || box.left < 0;
          }),
        shown,
      );
      assert.deepEqual([await page.locator(".lines g").count(), misplaced], [shown.length, []]);
      assert.match(await labelOf(page, shown[0].cells[0]), /dot joins|thermometer|circle|between/);
      await fillCells(page, puzzle);
      assert.match(await status(page), /^Solved/);
    }
    await assertAccessible(page);
  }));
