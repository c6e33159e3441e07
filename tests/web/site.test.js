// `gridpress site`, as cron builds it and as readers use it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseAtomFeed, parseJsonFeed } from "feedsmith";
import { DESKTOP, PHONE, assertAccessible } from "./browser.js";
import { TITLE, digitsOn, fillCells, follow, hintUntil, open, openAlone } from "./fixtures.js";
import { dataOf, describe, gridpress, scratch } from "./program.js";
import { serve } from "./server.js";

const dayAfter = (date, days) =>
  new Date(Date.parse(date) + days * 864e5).toISOString().slice(0, 10);
const FIRST = "2027-12-06";

// Two puzzles on Mondays, a prize on Saturdays, and no issue on Thursdays or Sundays.
const settings = {
  "schedule.monday": "6x6/beginner, 6x6/easy",
  "schedule.tuesday": "6x6",
  "schedule.wednesday": "6x6",
  "schedule.thursday": "",
  "schedule.friday": "6x6",
  "schedule.saturday": "easy",
  "schedule.sunday": "",
  "schedule.rising": "no",
  "schedule.skip_dates": "12-25",
  "prize.days": "saturday",
  "panel.title": TITLE,
};
const sets = Object.entries(settings).map((pair) => `--set=${pair.join("=")}`);
const folders = gridpress(
  "week",
  "--publication=post",
  `--start=${FIRST}`,
  "--weeks=10",
  "--seed=3",
  "--formats=html",
  ...sets,
);
const puzzles = folders
  .trim()
  .split("\n")
  .flatMap((folder) => {
    const manifest = JSON.parse(readFileSync(join(scratch, folder, "manifest.json")));
    return describe("query", `--edition=${manifest.name}`).map((puzzle, index) => {
      const { slot, date, id } = manifest.puzzles[index];
      const { key } = dataOf(join(scratch, folder, "web", `${slot}.html`));
      return { ...puzzle, slot, date, id, key, isPrize: new Date(date).getUTCDay() === 6 };
    });
  });

function build(name, today) {
  gridpress("site", "--publication=post", `--out=${name}`, `--today=${today}`);
  return (file = "") => join(scratch, name, file);
}

/** Every address in a file of the site: in its markup, its data or its feed. */
function linksIn(text) {
  const found = text.matchAll(
    /(?:href=|"address":|"\w*url":|"src":)"([^"]*)"|keepOffline\((\[.*\])\)/g,
  );
  return [...found].flatMap(([, link, list]) => link ?? JSON.parse(list));
}

test("sixty days of a site hold nothing early, and no dead link", () => {
  for (let day = -1; day < 60; day++) {
    const today = dayAfter(FIRST, day);
    const pathOf = build("nightly", today);
    const names = readdirSync(pathOf());
    const due = puzzles.filter(({ date }) => date <= today);
    // The scripts are the same on every page, and most of its length.
    const all = names
      .map((name) =>
        readFileSync(pathOf(name), "latin1").replace(/<(script|style)>[^]*?<\/\1>/g, ""),
      )
      .join("\n");
    assert.deepEqual(
      names.filter((name) => /^\d{4}-\d\d-/.test(name)).sort(),
      due.map(({ slot }) => `${slot}.html`).sort(),
    );
    assert.deepEqual(
      linksIn(all).filter((link) => !names.includes(link)),
      [],
    );
    assert.deepEqual(
      (all.match(/\d{4}-\d\d-\d\d/g) ?? []).filter((date) => date > today),
      [],
    );
    for (const { slot, date, id, key, cells, solution, isPrize } of puzzles) {
      for (const trace of [id, key, cells.join()])
        assert.equal(all.includes(trace), date <= today, slot);
      // A week later, unless that day is Christmas; then on the Monday.
      const solutionDay = dayAfter(date, !isPrize ? 0 : date === "2027-12-18" ? 9 : 7);
      assert.equal(all.includes(solution.join()), solutionDay <= today, `${slot} on ${today}`);
    }

    const dates = [...new Set(due.map(({ date }) => date))].slice(-30);
    const recent = due
      .filter(({ date }) => dates.includes(date))
      .map(({ slot }) => `${slot}.html`)
      .reverse();
    const atom = parseAtomFeed(readFileSync(pathOf("feed.xml"), "utf8"));
    const json = parseJsonFeed(readFileSync(pathOf("feed.json"), "utf8"));
    const [entries, items] = [atom.entries ?? [], json.items ?? []];
    assert.deepEqual([atom.title, json.title], [TITLE, TITLE]);
    assert.deepEqual(
      entries.map(({ links }) => links[0].href),
      recent,
    );
    assert.deepEqual(
      items.map(({ url }) => url),
      recent,
    );
    assert.equal(new Set([...entries, ...items].map(({ id }) => id)).size, recent.length);
  }
});

test("the site shows a reader's progress, streak and best times", () => {
  const pathOf = build("record", "2027-12-13");
  const [monday, , tuesday, wednesday, friday, saturday] = puzzles;
  return open(pathOf("index.html"), PHONE, async (page) => {
    const figures = () => page.locator(".figures dd").allTextContents();
    const play = async (puzzle, solve) => {
      await page.goto(`file://${pathOf(`${puzzle.slot}.html`)}`);
      await solve();
    };
    assert.equal(await page.locator(".pictured a").count(), 2);
    const reloaded = page.waitForEvent("load");
    await page.evaluate(() => {
      Date.now = () => Infinity;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await reloaded;
    await play(monday, () => hintUntil(page, /^Solved/));
    await play(tuesday, () => fillCells(page, tuesday, tuesday.empty.slice(1)));
    for (const puzzle of [wednesday, friday, saturday])
      await play(puzzle, () => fillCells(page, puzzle));
    assert.equal(await page.locator("#next").getAttribute("href"), "2027-12-13-1.html");
    await follow(page.getByRole("link", { name: "All puzzles" }));
    assert.deepEqual(await figures(), ["3", "3", "4"]);
    assert.ok((await page.locator("#times dt").allTextContents()).includes("Easy"));
    await assertAccessible(page);
    await follow(page.getByRole("link", { name: "December 2027" }).last());
    assert.equal(await page.locator("a.solved").count(), 4);
    await page.locator("#theme").click();
    await assertAccessible(page);
  });
});

test("one embedded address follows the days, and the site installs and plays offline", () => {
  const pathOf = build("online", "2027-12-11");
  const article = join(scratch, "paper.html");
  writeFileSync(
    article,
    '<link rel="icon" href="data:,"><iframe src="online/today.html" width="100%" height="760"></iframe>',
  );
  return serve((addressOf, stop) =>
    openAlone(addressOf(pathOf("index.html")), DESKTOP, async (page) => {
      const hasCopy = async (name) => {
        while (!(await caches.match(name))) await new Promise((end) => setTimeout(end, 50));
      };
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      const devtools = await page.context().newCDPSession(page);
      const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );

      build("online", "2027-12-13");
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await page.evaluate(hasCopy, "2027-12-13-2.html");
      await page.goto(addressOf(article));
      const [first, second] = puzzles.filter(({ date }) => date === "2027-12-13");
      assert.deepEqual(await digitsOn(page.frames()[1]), first.cells);

      stop();
      await page.goto(addressOf(pathOf("today.html")));
      await assertAccessible(page);
      await follow(page.getByRole("navigation").getByRole("link").last());
      await fillCells(page, second);
      await page.goto(addressOf(pathOf("2027-12.html")));
      assert.equal(await page.locator("#streak").textContent(), "1");
    }),
  );
});
