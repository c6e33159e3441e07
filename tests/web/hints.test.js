// A hint is true of the grid that the reader sees, and leads to their next digit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, assertAccessible } from "./browser.js";
import {
  button,
  cellOf,
  digitsOn,
  fillCells,
  hintUntil,
  isInSight,
  killer,
  notesOn,
  open,
  pageOf,
  status,
  week,
} from "./fixtures.js";
import { Geography, Pencil } from "./hints/grid.js";
import { Reader } from "./hints/readers.js";
import { judge } from "./hints/referee.js";
import { survey } from "./hints/survey.js";
import { dataOf, describe, render } from "./program.js";

const wing = pageOf(
  "006802000000030000504700801900200003010000090300001007107006508000080000000407600",
);
const pencilOf = (puzzle, digits = puzzle.cells) =>
  new Pencil(new Geography(puzzle), digits, () => false);

test("simulated readers are told nothing untrue", () => {
  const { routes } = survey([
    ["classic", "expert", 3],
    ["classic", "extreme", 2],
    ["killer", "medium", 1],
    ["jigsaw", "expert", 1],
    ["x", "hard", 1],
  ]);
  for (const said of [/^Suppose/, /^Between them/, /^The cage/])
    assert.ok(
      routes.some(({ texts }) => texts.some((text) => said.test(text))),
      `${said}`,
    );
});

test("hints alone solve every shape", () => {
  for (const puzzle of week) {
    const reader = new Reader(puzzle, "no notes", 1, 0);
    for (let left = puzzle.empty.length; left; left--) reader.askForHint(true);
    assert.deepEqual([reader.digits, reader.reveals], [puzzle.solution, 0]);
  }
});

test("a pattern that the reader has broken gives way to a short chain", () => {
  const puzzle = pageOf(
    "....3.7.6..67.8...38..14.9.......92.6...4...1.42.......9.18..67...9.38..8.5.6....",
  );
  const filled =
    "000030786006708003387614090030006924600040301042301608093180067060903800805460039";
  const reader = new Reader(puzzle, "no notes", 1, 0);
  for (const cell of puzzle.empty)
    if (filled[cell] !== "0") reader.write(cell, Number(filled[cell]));
  reader.askForHint(true);
  assert.match(
    reader.routes[0].texts.join(),
    /Suppose r5c6 is 7.* But that leaves nothing for r5c8/,
  );
});

test("the referee objects to what is not so", () => {
  const untruths = [
    "In row 3, only one cell can take the 2. Place 2 in r3c2.",
    "Everything but 9 is ruled out in r1c2. Place 9 in r1c2.",
    "In box 1, the 1 fits only r2c3, so it can be nowhere else in row 2. Remove 1 from r2c3.",
    "Suppose r1c1 is 7. Then r1c2 is 3 (its last candidate). But that leaves nothing for r3c2. Remove 7 from r1c1.",
    "Remove 9 from r1c2.",
  ];
  for (const text of untruths) assert.throws(() => judge(pencilOf(wing), text), /untrue/);
});

test("a few notes are not taken for whole lists, and undone hints come again", () =>
  open(wing.path, DESKTOP, async (page) => {
    await page.locator("#notes").click();
    await fillCells(page, { solution: { 1: 3, 19: 3 } }, [1, 19]);
    const told = (await hintUntil(page, /So no cell that sees both.*Remove/)).at(-1);
    assert.match(
      await page.locator("#aside").textContent(),
      /XY-wing · r\dc\d is row \d, column \d$/,
    );
    await assertAccessible(page);
    const [, digit, row, column] = /Remove (\d) from r(\d)c(\d)/.exec(told);
    const isNoted = async () => (await notesOn(page))[(row - 1) * 9 + (column - 1)].includes(digit);
    await button(page, "Next step").click();
    await page.reload();
    await page.locator("#pencil").click();
    assert.ok(!(await isNoted()), "filling in the notes forgot the hint");
    for (let move = 0; move < 2; move++) await button(page, "Undo").click();
    assert.equal((await hintUntil(page, /Remove|Place/)).at(-1), told);
  }));

test("a killer's notes respect its sums, and its hints speak of the cells that are empty", () =>
  open(killer.path, DESKTOP, async (page) => {
    const firsts = killer.cages
      .filter(({ cells }) => cells.length > 2)
      .map(({ cells }) => cells[0]);
    await fillCells(page, killer, firsts);
    await hintUntil(page, /its empty cells can only be.*Remove/);
    await page.keyboard.press("Control+z");
    const grid = pencilOf(killer, await digitsOn(page));
    await page.locator("#pencil").click();
    for (const cage of killer.cages) grid.keepWays(...grid.cageWays(cage));
    const notes = await notesOn(page);
    assert.ok(
      notes.every((listed, cell) =>
        listed.split(" ").every((d) => !d || grid.marks[cell].includes(Number(d))),
      ),
    );
    assert.ok(
      notes.every((listed, cell) => grid.digits[cell] || listed.includes(killer.solution[cell])),
    );
  }));

test("a killer's first digit takes a few of the steps that come before it", () => {
  const puzzle = render(describe("gen", "--shape=killer", "--grade=hard", "--seed=1")[0]);
  const reader = new Reader(puzzle, "no notes", 1, 0);
  reader.askForHint(true);
  const [{ texts, taps }] = reader.routes;
  assert.ok(dataOf(puzzle.path).steps.findIndex((step) => step.placement) > 3 * texts.length);
  assert.ok(taps <= 2 * texts.length + 5);
});

test("a chain is stepped through on a grid that stays in sight", () => {
  const { path } = pageOf(
    "....184.24..6.........7.59.89...17.3.........3.17...54.86.5.........2..72.316....",
  );
  return open(path, { ...PHONE, viewport: { width: 360, height: 640 } }, async (page) => {
    await hintUntil(page, /^Suppose/);
    const supposition = await status(page);
    let marks = 0;
    for (; await button(page, "Go on").isVisible(); await button(page, "Go on").tap()) {
      marks = await page.locator(".on, .off").count();
      assert.ok(
        await page.locator("#text").evaluate((box) => box.scrollHeight <= box.clientHeight),
      );
    }
    assert.ok(marks > 2 && (await page.locator(".arrows").getAttribute("d")).length > 0);
    for (const part of [cellOf(page, 0), page.locator("#more")]) assert.ok(await isInSight(part));
    await assertAccessible(page);
    while (await button(page, "Back").isVisible()) await button(page, "Back").tap();
    assert.equal(await status(page), supposition);
  });
});
