// The main jobs in Chromium and in Firefox, served over HTTP. Puppeteer drives these, since
// Playwright can neither run an ordinary Firefox nor follow a page into the back/forward cache.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { CHROMIUM_FLAGS, findProgram } from "./browser.js";
import {
  digitsOn,
  fillCells,
  hintUntil,
  killer,
  notesOn,
  small,
  week,
  wrongDigit,
} from "./fixtures.js";
import { serve } from "./server.js";

const BROWSERS = {
  Chromium: () => ({
    executablePath: findProgram("CHROMIUM", "chromium"),
    args: [...CHROMIUM_FLAGS, ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr"),
    extraPrefsFirefox: {
      "fission.bfcacheInParent": true,
      "dom.ipc.processPrelaunch.enabled": false,
    },
  }),
};

const textOf = (page, selector) => page.$eval(selector, (part) => part.textContent);

/** Does something that leaves the page, and waits until one with `selector` shows. */
async function leave(page, selector, action, ...values) {
  await page.evaluate(action, ...values).catch(() => {});
  const isThere = (wanted) =>
    document.readyState === "complete" && document.querySelector(wanted) !== null;
  for (let tries = 0; !(await page.evaluate(isThere, selector).catch(() => false)); tries++) {
    assert.ok(tries < 600, `no page with ${selector}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

async function goBackPastASolve(page, addressOf) {
  const follow = (link) => document.querySelector(link).click();
  const toPuzzle = () => leave(page, "#board", follow, `a[href="${small.path.split("/").pop()}"]`);
  await page.goto(addressOf(week.index));
  await toPuzzle();
  await fillCells(page, small, small.empty.slice(0, 2));
  await page.evaluate(() => (window.isFirstVisit = true));
  await leave(page, "a.started", follow, "#index");
  await toPuzzle();
  await fillCells(page, small);
  await leave(page, "a.solved", () => history.back());
  await leave(page, ".solved #board", () => history.back());
  assert.ok(await page.evaluate(() => window.isFirstVisit), "the page did not come from the cache");
  assert.deepEqual(await digitsOn(page), small.solution);
  await leave(page, "a.solved", follow, "#index");
  assert.match(await textOf(page, "a.solved"), /Solved in/);
}

async function solveAKiller(page, addressOf) {
  const cell = killer.empty[40];
  await page.setViewport({ width: 680, height: 760 });
  await page.goto(addressOf(killer.path));
  const [board, pad, message] = await Promise.all(
    ["#board", "#pad", "#message"].map(async (selector) => (await page.$(selector)).boundingBox()),
  );
  assert.ok(
    board.width > 400 && board.y + board.height <= pad.y && message.y + message.height <= 760,
  );
  await page.click(`[data-cell="${cell}"]`);
  await page.keyboard.type(`n37n${wrongDigit(killer, cell)}`);
  await page.reload();
  await page.click("#check");
  assert.match(await textOf(page, "#words"), /^One entry is wrong/);
  await page.click("#undo");
  assert.equal((await notesOn(page))[cell], "3 7");
  await hintUntil(page, /Place/);
  await page.click("#more");
  assert.equal(
    (await digitsOn(page)).filter(Boolean).length,
    killer.cells.filter(Boolean).length + 1,
  );
  await fillCells(page, killer);
  assert.match(await textOf(page, "#words"), /^Solved in/);
}

for (const [name, options] of Object.entries(BROWSERS))
  test(`the main jobs in ${name}`, async (context) => {
    const browser = await puppeteer.launch(options());
    try {
      const [page] = await browser.pages();
      for (const job of [solveAKiller, goBackPastASolve])
        await context.test(job.name, () => serve((addressOf) => job(page, addressOf)));
    } finally {
      await browser.close();
    }
  });
