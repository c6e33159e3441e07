// Nothing that a reader has done is lost. browsers.test.js has the back/forward cache's own case.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE } from "./browser.js";
import {
  button,
  cellOf,
  classic,
  clockStarts,
  digitsOn,
  fillCells,
  hintUntil,
  isInSight,
  killer,
  notesOn,
  open,
  openAlone,
  pageOf,
  samurai,
  small,
  status,
  week,
  wrongDigit,
} from "./fixtures.js";
import { DAYS, dataOf, render, scratch } from "./program.js";

const go = (page, path) => page.goto(pathToFileURL(path).href);
const minutesOn = async (page) => parseInt(await page.getByRole("timer").textContent());

/** Every button's place on the page. Those of the message come and go. */
const placesOn = (page) =>
  page.$$eval("button:not(.choices *), #board", (parts) =>
    parts.map((part) => part.getBoundingClientRect()).map(({ x, y }) => [x, y]),
  );

test("nothing moves under a double tap, and the solution and a restart ask first", async () => {
  for (const puzzle of [small, samurai])
    await open(puzzle.path, { ...PHONE, viewport: { width: 360, height: 900 } }, async (page) => {
      const places = await placesOn(page);
      const tapTwice = async (target) => {
        const { x, y, width, height } = await target.boundingBox();
        for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + width / 2, y + height / 2);
        assert.deepEqual(await placesOn(page), places);
      };
      await hintUntil(page, /Place/);
      assert.deepEqual(await placesOn(page), places);
      await tapTwice(button(page, "Fill it in"));
      const own = await digitsOn(page);
      assert.equal(own.filter(Boolean).length, puzzle.cells.filter(Boolean).length + 1);

      const cell = own.indexOf(0);
      await fillCells(page, { solution: { [cell]: wrongDigit(puzzle, cell) } }, [cell]);
      await button(page, "Check").tap();
      await tapTwice(page.locator("#more"));
      await tapTwice(button(page, "Start again"));
      await tapTwice(button(page, "Show solution"));
      assert.deepEqual(await digitsOn(page), own);
      await tapTwice(button(page, "Yes"));
      assert.deepEqual(await digitsOn(page), puzzle.solution);
      await tapTwice(button(page, "Back to my grid"));
      assert.deepEqual(await digitsOn(page), own);
      assert.equal(await status(page), "");
    });
});

test("an undone restart keeps the clock, and a solved game stays solved", () =>
  openAlone(small.path, DESKTOP, async (page) => {
    const restart = async () => {
      for (const name of ["Start again", "Yes"]) await button(page, name).click();
    };
    await page.clock.install();
    await page.reload();
    await clockStarts(page);
    await fillCells(page, small, small.empty.slice(1));
    await page.clock.fastForward("36:00");
    await restart();
    assert.equal(await minutesOn(page), 0);
    await page.reload();
    await page.keyboard.press("Control+z");
    await fillCells(page, small);
    await page.keyboard.press("Control+z");
    assert.match(await status(page), /^Solved in 36:/);
    await restart();
    assert.deepEqual(await digitsOn(page), small.cells);
    await go(page, week.index);
    assert.equal(await page.getByRole("link").count(), DAYS.length);
    assert.match(await page.locator("a.solved").textContent(), /Sudoku 4×4.*Solved in 36:/);
  }));

test("notes mode and larger cells outlast a reload", () =>
  open(killer.path, PHONE, async (page) => {
    for (const name of ["Notes", "Larger cells"]) await button(page, name).tap();
    await page.reload();
    assert.equal(
      await page.locator("#notes[aria-pressed=true], #zoom[aria-pressed=true]").count(),
      2,
    );
  }));

test("correcting a digit gives the notes back, whether they came before it or after", () =>
  open(classic.path, DESKTOP, async (page) => {
    await page.locator("#pencil").click();
    const whole = await notesOn(page);
    const cell = classic.empty.find((empty) => whole[empty].length > 1);
    const wrong = whole[cell].split(" ").find((digit) => Number(digit) !== classic.solution[cell]);
    await cellOf(page, cell).click();
    await page.keyboard.type(String(classic.solution[cell]));
    const right = await notesOn(page);
    await page.keyboard.type(wrong);
    assert.notDeepEqual(await notesOn(page), right);
    await page.keyboard.type(String(classic.solution[cell]));
    assert.deepEqual(await notesOn(page), right);

    for (const name of ["Start again", "Yes"]) await button(page, name).click();
    await page.keyboard.type(wrong);
    await page.locator("#pencil").click();
    await page.keyboard.press("Delete");
    assert.deepEqual(await notesOn(page), whole);
  }));

test("an embedded clock waits while it is off screen", () => {
  const host = join(scratch, "article.html");
  writeFileSync(
    host,
    `<p style="height: 300vh"></p><iframe src="${small.path}" height="760"></iframe>`,
  );
  return openAlone(host, DESKTOP, async (page) => {
    await page.clock.install();
    await page.reload();
    const frame = page.frames()[1];
    for (const [y, minutes] of [
      [0, 0],
      [9000, 10],
      [0, 10],
    ]) {
      await page.evaluate((top) => scrollTo(0, top), y);
      await isInSight(page.locator("iframe"));
      await clockStarts(frame);
      await page.clock.fastForward("10:00");
      assert.equal(await minutesOn(frame), minutes);
    }
  });
});

test("a wordoku and the same puzzle in numbers are two games", () =>
  open(classic.path, DESKTOP, async (page) => {
    await page.keyboard.type("1");
    const own = await digitsOn(page);
    await go(page, render(classic, "--word", "sunflower").path);
    assert.equal(await page.locator(".cell:not(.given) .digit").count(), 0);
    await page.keyboard.type("w");
    await go(page, classic.path);
    assert.deepEqual(await digitsOn(page), own);
  }));

test("games that the first release saved still open", () =>
  open(week.index, DESKTOP, async (page) => {
    const games = JSON.parse(readFileSync(new URL("first-release-games.json", import.meta.url)));
    const resume = async ({ puzzle, options, storage }) => {
      const made = pageOf(puzzle, ...options);
      await page.evaluate((saved) => Object.assign(localStorage, saved), storage);
      await go(page, made.path);
      assert.equal(await minutesOn(page), 2);
      return made;
    };
    const { empty, solution } = await resume(games.midway);
    assert.equal((await digitsOn(page))[empty[1]], solution[empty[1]]);
    assert.equal((await notesOn(page))[empty[5]], "3 7");
    await page.keyboard.press("Control+y");
    assert.equal((await notesOn(page))[empty[5]], "3 7 9");
    for (let move = 0; move < 4; move++) await page.keyboard.press("Control+z");
    assert.equal((await digitsOn(page))[empty[1]], 0);
    await resume(games.wordoku);
    assert.equal(await page.locator(".cell:not(.given) .digit").count(), 2);
    await resume(games.solved);
    assert.match(await status(page), /^Solved in 2:0/);
  }));

test("spoilt storage is ignored, and full storage is made to hold the game", () =>
  open(week.index, DESKTOP, async (page) => {
    const key = `gridpress:${dataOf(small.path).key}`;
    for (const saved of [
      "{",
      "7",
      '{"digits":[99],"notes":3,"past":[[]],"seconds":"x","selected":-4}',
    ]) {
      await page.evaluate((pair) => localStorage.setItem(...pair), [key, saved]);
      await go(page, small.path);
      assert.deepEqual(await digitsOn(page), small.cells);
      assert.match(await page.getByRole("timer").textContent(), /^0:\d\d$/);
      await go(page, week.index);
    }
    await page.evaluate(() => {
      for (let size = 2 ** 22, game = 0; size >= 1; game++)
        try {
          localStorage.setItem(`gridpress:${game}`, JSON.stringify({ past: ["x".repeat(size)] }));
        } catch {
          size /= 2;
        }
    });
    await go(page, classic.path);
    await fillCells(page, classic, classic.empty.slice(0, 1));
    await page.reload();
    assert.notEqual((await digitsOn(page))[classic.empty[0]], 0);
  }));
