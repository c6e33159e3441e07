// The player fits its screen, and tells a reader what they need.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "./browser.js";
import {
  button,
  cellOf,
  diagonal,
  fillCells,
  follow,
  german,
  hintUntil,
  isInSight,
  killer,
  large,
  open,
  samurai,
  small,
  status,
  wrongDigit,
} from "./fixtures.js";
import { describe, gridpress, render, scratch } from "./program.js";

/** Those of some parts that are not wholly on the screen; and the page, if it scrolls sideways. */
const cutOff = (page, selector) =>
  page.$$eval(selector, (parts) => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const isCut = ({ left, right, bottom }) =>
      left < 0 || right > clientWidth || bottom > innerHeight;
    const cut = parts.filter((part) => isCut(part.getBoundingClientRect())).map((part) => part.id);
    return scrollWidth > clientWidth ? [...cut, "page"] : cut;
  });

test("the documented frame holds the grid, the pad and the message at any width", () => {
  const host = join(scratch, "column.html");
  const frames = [killer, large].map(
    ({ path }) => `<iframe src="${path}" width="100%" height="760"></iframe>`,
  );
  writeFileSync(host, frames.join(""));
  return open(host, DESKTOP, async (page) => {
    for (const width of [280, 340, 480, 620, 680, 735, 770, 790, 1000, 1600]) {
      await page.setViewportSize({ width, height: 1600 });
      for (const frame of page.frames().slice(1)) {
        assert.deepEqual(await cutOff(frame, "#board, #pad, #hint, #message"), [], `at ${width}`);
        assert.ok((await frame.locator("#board").boundingBox()).width > Math.min(width - 60, 340));
      }
    }
  });
});

test("a 16x16 on a phone on its side keeps its pad", () =>
  open(large.path, { ...PHONE, viewport: { width: 740, height: 360 } }, async (page) => {
    for (const viewport of [
      { width: 740, height: 360 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(viewport);
      assert.deepEqual(await cutOff(page, "#board, #pad, #hint"), []);
    }
  }));

test("German in half as large again does not overflow", () =>
  open(render(killer, "--language=de").path, PHONE, async (page) => {
    await page.addStyleTag({ content: "html { font-size: 150% }" });
    await hintUntil(page, /Entferne|Streiche/i);
    const spilling = await page.$$eval("button, header, .bar, .tools, .choices", (parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.outerHTML),
    );
    assert.deepEqual([spilling, await cutOff(page, "#board")], [[], []]);
  }));

test("larger cells follow the selection, a check and a hint", async () => {
  for (const puzzle of [killer, samurai])
    await open(puzzle.path, PHONE, async (page) => {
      const [first, last] = [puzzle.empty[0], puzzle.empty.at(-1)];
      await button(page, "Larger cells").tap();
      assert.ok(!(await isInSight(cellOf(page, last))));
      await fillCells(page, { solution: { [last]: wrongDigit(puzzle, last) } }, [last]);
      assert.ok(await isInSight(cellOf(page, last)));
      await page.keyboard.press("Home");
      assert.ok(await isInSight(page.locator("[aria-selected=true]")));
      await fillCells(page, puzzle, [first]);
      await button(page, "Check").tap();
      assert.ok(await isInSight(cellOf(page, last)));
      await page.locator("#more").tap();
      await hintUntil(page, /Place/);
      assert.ok(await isInSight(page.locator(".target")));
    });
});

test("a shape's name and rule are on the first screen", () =>
  open(diagonal.path, { ...PHONE, viewport: { width: 360, height: 640 } }, async (page) => {
    assert.match(await page.locator("#rules").textContent(), /^Sudoku X .*shaded diagonal/);
    assert.ok(await isInSight(page.locator("#rules")));
  }));

test("a solve offers an unsolved puzzle, and in a week never a later day's", () =>
  open(small.path, DESKTOP, async (page) => {
    await fillCells(page, small);
    await follow(page.getByRole("link", { name: "Next puzzle" }));
    assert.ok(page.url().endsWith(killer.path));
    await page.goto(`file://${german[0].path}`);
    await fillCells(page, german[0]);
    assert.ok(await page.locator("#next").isHidden());
  }));

test("a book's pictures fill its cells and keys", () => {
  const puzzles = "--puzzles=4x4/beginner pictures=fruit:1";
  gridpress("book", "--template=worksheet", "--name=fruit", puzzles, "--formats=html", "--seed=1");
  const [first] = describe("query", "--edition=fruit");
  return open(join(scratch, "out/fruit/web/1.html"), PHONE, async (page) => {
    const shown = (selector) =>
      page.$$eval(selector, (all) => all.map((image) => image.naturalWidth > 0 && image.src));
    await fillCells(page, first);
    const keys = await shown("#pad img");
    assert.equal(new Set(keys.filter(Boolean)).size, 4);
    assert.deepEqual(
      await shown(".cell img"),
      [...first.solution].map((digit) => keys[digit - 1]),
    );
  });
});

test("a children's book has sections, figures that stay text, and no clock", () => {
  const puzzles = "--puzzles=4x4/beginner symbols=figures:12,6x6/beginner:2";
  gridpress("book", "--template=kids", "--name=kids", puzzles, "--formats=html", "--seed=1");
  const [first] = describe("query", "--edition=kids");
  return open(join(scratch, "out/kids/web/index.html"), PHONE, async (page) => {
    assert.equal(await page.locator("section:has(h2)").count(), 2);
    await follow(page.getByRole("link").first());
    assert.deepEqual(
      await page.locator("#pad button").allTextContents(),
      [..."●■▲★"].map((f) => `${f}\uFE0E`),
    );
    assert.equal(await page.locator("#clock, #pause").count(), 0);
    await fillCells(page, first);
    assert.equal(await status(page), "Solved. Well done!");
    assert.equal(await page.locator("#next").getAttribute("href"), "2.html");
    await follow(page.getByRole("link", { name: "All puzzles" }));
    assert.equal(await page.locator("a.solved em").textContent(), "Solved");
    assert.equal(await page.locator(".tally").first().textContent(), "1 of 12 solved");
    assert.doesNotMatch(await page.locator("main").textContent(), / min/);
  });
});
