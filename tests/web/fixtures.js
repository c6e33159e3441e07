// The puzzles and the browser that the player's tests share, and ways to use a page.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { launch, visit, watch } from "./browser.js";
import { DAYS, describe, makeWeek, render, scratch } from "./program.js";

export const TITLE = `</script><script>alert(1)</script> <!-- & {data} "100%s"`;
const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** A week whose days have these targets, in turn. */
function weekOf(publication, targets, ...settings) {
  const days = WEEKDAYS.map((day, index) => `schedule.${day}=${targets[index % targets.length]}`);
  const usual = ["schedule.rising=no", "panel.width=200mm"];
  const pageOf = makeWeek(publication, "daily", ...days, ...usual, ...settings);
  const puzzles = describe("query", `--edition=${publication}-${DAYS[0]}`).map((puzzle, index) => ({
    ...puzzle,
    path: pageOf(DAYS[index]),
  }));
  return Object.assign(puzzles, { index: pageOf("index") });
}

export const week = weekOf("mixed", [
  "classic/hard",
  "killer/medium",
  "4x4",
  "16x16/easy",
  "x/easy",
  "jigsaw/easy",
  "samurai/easy",
]);
export const [classic, killer, small, large, diagonal, , samurai] = week;
export const german = weekOf(
  "german",
  ["6x6"],
  "text.language=de",
  `panel.title=${TITLE}`,
  "prize.days=tuesday",
  "grid.symbols=letters",
);

/** The page of a typed puzzle. */
export const pageOf = (typed, ...options) => render(describe("rate", typed)[0], ...options);

let browser;
after(async () => (await browser)?.close());

/** For a test that leaves more behind than storage: a false clock, or a service worker. */
export const openAlone = async (where, device, use) =>
  visit(await (browser ??= launch()), where, device, use);

const blank = join(scratch, "blank.html");
writeFileSync(blank, "<!doctype html>");
const pages = new Map();

/** Opens a file with empty storage. A new page costs more than most tests, so each device has one. */
export async function open(path, { viewport, colorScheme = "light", ...device }, use) {
  if (!pages.has(device.isMobile))
    pages.set(device.isMobile, await (await (browser ??= launch())).newPage(device));
  const page = pages.get(device.isMobile);
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme, media: "screen" });
  try {
    await watch(page, path, use);
  } finally {
    await watch(page, blank, () => page.evaluate(() => localStorage.clear()));
  }
}

export const cellOf = (page, cell) => page.locator(`[data-cell="${cell}"]`);
export const labelOf = (page, cell) => cellOf(page, cell).getAttribute("aria-label");
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const status = (page) => page.locator("#words").textContent();
export const wrongDigit = (puzzle, cell) => (puzzle.solution[cell] % 4) + 1;

/** Clicks a link, and waits until its page has loaded and so has run its scripts. */
export async function follow(link) {
  const address = await link.evaluate((anchor) => anchor.href);
  await link.click();
  await link.page().waitForURL((url) => url.href === address);
}

/** These work with either driver. */
export const digitsOn = (page) =>
  page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => Number(cell.querySelector(".digit")?.textContent ?? 0)),
  );
export const notesOn = (page) =>
  page.$$eval("[role=gridcell]", (cells) =>
    cells.map((cell) => cell.querySelector(".notes")?.textContent.trim() ?? ""),
  );

/** Clicks each cell and its key from within the page, which is much quicker than a pointer. */
export const fillCells = (page, { solution, empty }, cells = empty) =>
  page.evaluate(
    (entries) => {
      for (const [cell, digit] of entries) {
        document.querySelector(`[data-cell="${cell}"]`).click();
        document.querySelectorAll("#pad button")[digit - 1].click();
      }
    },
    cells.map((cell) => [cell, solution[cell]]),
  );

/** Presses Hint until a message matches, and returns every message on the way. */
export const hintUntil = (page, pattern) =>
  page.evaluate((source) => {
    const texts = [];
    while (!RegExp(source).test(texts.at(-1))) {
      if (texts.length > 2000) throw new Error(`no hint matches ${source}`);
      document.querySelector("#hint").click();
      texts.push(document.querySelector("#words").textContent);
    }
    return texts;
  }, pattern.source);

/** Whether all of an element is within its window, and within any box that scrolls it. */
export const isInSight = (locator) =>
  locator.evaluate(
    (part) =>
      new Promise((resolve) => {
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.99)).observe(part);
      }),
  );

/** The clock waits until the page has seen that its grid is in view. */
export const clockStarts = (page) => isInSight(page.locator("#stage"));
