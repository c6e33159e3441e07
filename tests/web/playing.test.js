// The player as readers use it. Solutions come from `gridpress query`, not from the page.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, assertAccessible } from "./browser.js";
import {
  TITLE,
  button,
  cellOf,
  classic,
  clockStarts,
  diagonal,
  digitsOn,
  fillCells,
  german,
  hintUntil,
  killer,
  labelOf,
  large,
  open,
  openAlone,
  status,
  week,
} from "./fixtures.js";
import { dataOf, render, scratch } from "./program.js";

/** Both ways of playing: each can choose a cell, enter a digit, make a note, undo and ask for a hint. */
const hands = {
  keyboard: {
    device: DESKTOP,
    async take(page) {
      const press = (key) => page.keyboard.press(key);
      let at = Number(await page.locator("[aria-selected=true]").getAttribute("data-cell"));
      const choose = async (cell) => {
        for (; Math.floor(at / 9) < Math.floor(cell / 9); at += 9) await press("ArrowDown");
        for (; Math.floor(at / 9) > Math.floor(cell / 9); at -= 9) await press("ArrowUp");
        for (; at < cell; at++) await press("ArrowRight");
        for (; at > cell; at--) await press("ArrowLeft");
      };
      return {
        choose,
        enter: (digit) => press(`Digit${digit}`),
        note: (digit) => press(`Shift+Digit${digit}`),
        undo: () => press("Control+z"),
        redo: () => press("Control+y"),
        hint: () => press("?"),
      };
    },
  },
  touch: {
    device: PHONE,
    async take(page) {
      const centres = (selector) =>
        page.$$eval(selector, (parts) =>
          parts
            .map((part) => part.getBoundingClientRect())
            .map((box) => [box.x + box.width / 2, box.y + box.height / 2]),
        );
      const [cells, keys] = [await centres("[role=gridcell]"), await centres("#pad button")];
      const enter = (digit) => page.touchscreen.tap(...keys[digit - 1]);
      const note = async (digit) => {
        await button(page, "Notes").tap();
        await enter(digit);
        await button(page, "Notes").tap();
      };
      const tap = (name) => () => button(page, name).tap();
      return {
        choose: (cell) => page.touchscreen.tap(...cells[cell]),
        enter,
        note,
        undo: tap("Undo"),
        redo: tap("Redo"),
        hint: tap("Hint"),
      };
    },
  },
};

async function fillByHand(hand, puzzle, cells) {
  for (const cell of cells) {
    await hand.choose(cell);
    await hand.enter(puzzle.solution[cell]);
  }
}

for (const [way, puzzle] of Object.entries({ keyboard: classic, touch: killer }))
  test(`a puzzle is solved by ${way}, with notes, undo, a hint and a reload`, () =>
    open(puzzle.path, hands[way].device, async (page) => {
      const { take } = hands[way];
      assert.deepEqual(await digitsOn(page), puzzle.cells);
      const last = puzzle.empty.at(-1);
      let hand = await take(page);
      await fillByHand(hand, puzzle, puzzle.empty.slice(0, 4));
      await hand.choose(last);
      await hand.note(3);
      await hand.note(7);
      assert.match(await labelOf(page, last), /empty, notes 3 7/);
      await hand.undo();
      assert.doesNotMatch(await labelOf(page, last), /notes 3 7/);

      const midway = await digitsOn(page);
      await page.reload();
      hand = await take(page);
      assert.deepEqual(await digitsOn(page), midway);
      await hand.redo();
      assert.match(await labelOf(page, last), /notes 3 7/);

      await hand.hint();
      assert.match(await status(page), /^(Look at|The cage) /);
      await fillCells(page, puzzle, puzzle.empty.slice(4));
      assert.deepEqual(await digitsOn(page), puzzle.solution);
      assert.match(await status(page), /^Solved in \d+:\d\d/);
    }));

test("clashes show at once, and mistakes only on request", () =>
  open(killer.path, DESKTOP, async (page) => {
    const cage = killer.cages.find(
      ({ cells }) => cells.length === 2 && cells.every((cell) => !killer.cells[cell]),
    );
    const [first, second] = cage.cells;
    const wrong = [1, 2, 3].find((digit) =>
      cage.cells.every((cell) => killer.solution[cell] !== digit),
    );
    const hand = await hands.keyboard.take(page);
    await fillByHand(hand, killer, [first, second]);
    assert.equal(await page.locator(".clash").count(), 0);
    for (const digit of [killer.solution[first], wrong]) {
      await hand.enter(digit);
      assert.match(await labelOf(page, first), /clashes/);
    }
    assert.equal(await page.locator(".mistake").count(), 0);
    await button(page, "Check").click();
    assert.doesNotMatch(await labelOf(page, first), /wrong/);
    assert.match(await labelOf(page, second), /wrong/);
    await page.keyboard.press("Delete");
    await button(page, "Check").click();
    assert.equal(await status(page), "No mistakes so far.");
  }));

test("givens stay, entries rub out notes, and neither the solution nor a restart loses work", () =>
  open(classic.path, DESKTOP, async (page) => {
    await cellOf(page, classic.cells.findIndex(Boolean)).click();
    await page.keyboard.type("12");
    await page.keyboard.press("Backspace");
    assert.deepEqual(await digitsOn(page), classic.cells);

    await button(page, "Fill in notes").click();
    const [cell] = classic.empty;
    await cellOf(page, cell).click();
    await page.keyboard.type(String(classic.solution[cell]));
    const notesInRow = await page
      .getByRole("row")
      .nth(Math.floor(cell / 9))
      .locator(".notes")
      .allTextContents();
    assert.ok(notesInRow.length > 0 && !notesInRow.join().includes(classic.solution[cell]));

    const own = await digitsOn(page);
    await button(page, "Show solution").click();
    await button(page, "Yes").click();
    assert.deepEqual(await digitsOn(page), classic.solution);
    await button(page, "Back to my grid").click();
    await button(page, "Start again").click();
    await button(page, "Yes").click();
    assert.deepEqual(await digitsOn(page), classic.cells);
    await page.locator("#more").click();
    assert.deepEqual(await digitsOn(page), own);
  }));

test("the clock stops, and the grid hides, for a pause", () =>
  openAlone(classic.path, DESKTOP, async (page) => {
    await page.clock.install();
    await page.reload();
    assert.match(await page.locator(".bar").textContent(), /Hard About \d+ min/);
    const minutes = async () => parseInt(await page.getByRole("timer").textContent());
    await clockStarts(page);
    await page.clock.fastForward("10:00");
    await button(page, "Pause").click();
    await page.clock.fastForward("20:00");
    await page.keyboard.type("1");
    await page.reload();
    assert.ok(await page.locator("[role=grid]").isHidden());
    await assertAccessible(page);
    await button(page, "Resume").click();
    assert.equal(await minutes(), 10);
    assert.deepEqual(await digitsOn(page), classic.cells);
  }));

test("two figures make one number and one move, but with Shift two notes", () =>
  open(large.path, DESKTOP, async (page) => {
    await page.keyboard.type("10");
    assert.equal((await digitsOn(page))[large.empty[0]], 10);
    await page.keyboard.press("Control+z");
    assert.deepEqual(await digitsOn(page), large.cells);
    for (const key of ["Shift+Digit1", "Shift+Digit2"]) await page.keyboard.press(key);
    assert.match(await labelOf(page, large.empty[0]), /notes 1 2$/);
  }));

test("a prize puzzle in German and in letters keeps its secret, yet knows when it is solved", () =>
  open(german[1].path, DESKTOP, async (page) => {
    const { path, solution, empty } = german[1];
    const data = dataOf(path);
    assert.ok(!("solution" in data) && !("steps" in data));
    assert.ok(!readFileSync(path, "utf8").replaceAll(",", "").includes(solution.join("")));
    assert.equal(await page.locator("#hint, #check, #solution").count(), 0);
    assert.equal(await page.locator(".circled").count(), 3);
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    for (const cell of empty) {
      await cellOf(page, cell).dispatchEvent("click");
      await page.keyboard.type(`?${"abcdef"[solution[cell] - 1]}`);
    }
    const circled = await page.locator(".circled .digit").allTextContents();
    assert.match(await status(page), RegExp(`^Gelöst in .* ${circled.join(", ")}\\. Preisrätsel`));
  }));

test("a title with markup in it shows as text", async () => {
  for (const path of [german[0].path, german.index])
    await open(path, PHONE, async (page) => {
      assert.equal(await page.locator("h1").textContent(), TITLE);
      assert.ok((await page.title()).startsWith(TITLE));
    });
});

test("a rendered file plays in a frame that has no storage", () => {
  const { path } = render(classic);
  const host = join(scratch, "host.html");
  writeFileSync(
    host,
    `<iframe sandbox="allow-scripts" src="${path}" width="400" height="700"></iframe>`,
  );
  return open(host, DESKTOP, async (page) => {
    const frame = page.frameLocator("iframe");
    await cellOf(frame, classic.empty[1]).click();
    await button(frame, "5").click();
    assert.equal(await cellOf(frame, classic.empty[1]).textContent(), "5");
    assert.ok(await frame.getByText("This browser is not saving your game.").isVisible());
  });
});

test("a wordoku lists its letters in alphabetical order, and names its word in the end", () => {
  const { path } = render(classic, "--word", "sunflower");
  return open(path, DESKTOP, async (page) => {
    const cell = cellOf(page, classic.empty[1]);
    assert.equal((await page.locator("#pad button").allTextContents()).join(""), "EFLNORSUW");
    assert.equal(await page.getByText("E F L N O R S U W", { exact: true }).count(), 2);
    await cell.click();
    for (const letter of "WSNE") await page.keyboard.press(`Shift+${letter}`);
    assert.equal(await cell.textContent(), "E N S W ");
    await page.keyboard.press("3");
    assert.equal(await cell.textContent(), "L");
    await button(page, "U").click();
    assert.equal(await cell.textContent(), "U");
    await button(page, "Erase").click();
    assert.match((await hintUntil(page, /^Solved/)).at(-1), /The hidden word is SUNFLOWER\.$/);
  });
});

test("print shows the grid in black, without controls", () =>
  open(classic.path, { ...DESKTOP, colorScheme: "dark" }, async (page) => {
    const ink = () =>
      page
        .locator(".given")
        .first()
        .evaluate((cell) => getComputedStyle(cell).color);
    assert.notEqual(await ink(), "rgb(0, 0, 0)");
    await page.emulateMedia({ media: "print" });
    assert.equal(await ink(), "rgb(0, 0, 0)");
    assert.equal(await page.getByRole("button").count(), 0);
  }));

for (const [colorScheme, device, paths] of [
  ["light", PHONE, [killer.path, german[1].path]],
  ["dark", DESKTOP, [diagonal.path, week.index]],
])
  test(`axe-core finds no violation, and nothing overflows, in ${colorScheme}`, async () => {
    for (const path of paths)
      await open(path, { ...device, colorScheme }, async (page) => {
        for (const key of [
          "1",
          "ArrowRight",
          "Shift+Digit2",
          "Shift+Digit4",
          "ArrowDown",
          "Shift+Digit3",
          "?",
        ])
          await page.keyboard.press(key);
        assert.equal(await page.locator("html").getAttribute("data-theme"), colorScheme);
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          device.viewport.width,
        );
        await assertAccessible(page);
      });
  });
