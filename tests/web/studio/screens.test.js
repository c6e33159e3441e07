// Each screen's main job in a browser, from an empty catalogue. What came of it is asked of the
// commands and read from the files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { assertAccessible, launch } from "../browser.js";
import { SMALL_BOOK, withPage, withStudio } from "./harness.js";

const PUZZLE = "006802000000030000504700801900200003010000090300001007107006508000080000000407600";
const TITLE = `<img src=x onerror=alert(1)> & "100%s"  # 1`;

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A test that is given the studio, its page, and short ways to use that. */
function screenTest(name, options, use) {
  test(name, () =>
    withStudio((studio) =>
      withPage(
        browser,
        studio,
        (page) => {
          const top = () => page.locator("body:not(:has(dialog)), dialog").last();
          const buttonOf = (label) =>
            top().getByRole("button", { name: label, exact: true }).first();
          const fieldOf = (label) =>
            top().getByLabel(label, { exact: true }).filter({ visible: true }).first();
          // As a pattern, since a plain "Saved" would also be found in "unsaved changes".
          const sees = (text) =>
            page.getByText(new RegExp(text)).filter({ visible: true }).first().waitFor();
          const lines = (...words) =>
            studio
              .run(...words, "--format=line")
              .split("\n")
              .filter(Boolean);
          return use({
            studio,
            page,
            buttonOf,
            fieldOf,
            sees,
            lines,
            press: (label) => buttonOf(label).click(),
            async open(screen) {
              const link = page.getByRole("navigation").getByRole("link", { name: screen });
              await link.click();
              await link.and(page.locator("[aria-current]")).waitFor();
              await page.locator("main:not([aria-busy])").waitFor();
            },
            tab: (label) => page.getByRole("tab", { name: label }).click(),
            async download(locator) {
              const [download] = await Promise.all([
                page.waitForEvent("download"),
                locator.click(),
              ]);
              return readFileSync(await download.path());
            },
          });
        },
        options,
      ),
    ),
  );
}

screenTest("from Home to a book that is byte for byte the command's", {}, async (it) => {
  const { studio, page, press, fieldOf, sees, tab, lines } = it;
  await sees("Sudoku, ready for print");
  await assertAccessible(page);
  await press("Start a book");
  await fieldOf("Title").fill(TITLE);
  await page.getByText("A4 for printing at home").click({ force: true });
  await press("Start");
  await tab("Puzzles");
  for (const section of ["Medium", "Hard"]) {
    await press(`Remove ${section}`);
    await press("Remove");
    await page.getByRole("group", { name: section }).waitFor({ state: "detached" });
  }
  await fieldOf("Count").fill("4");
  await sees("with 4 puzzles");
  await page
    .getByRole("img", { name: /^Page \d/ })
    .first()
    .waitFor();

  await tab("Book");
  await fieldOf("ISBN").fill("123");
  await page.locator('[data-setting="book.isbn"]').getByText("is not an ISBN").waitFor();
  await assertAccessible(page);
  await tab("Print");
  await press("Show me");
  await fieldOf("ISBN").fill("");
  await tab("Look");
  await page.getByRole("radio", { name: "Classic" }).check();
  const buffer = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>',
  );
  await page
    .locator('[data-setting="art.logo"] [type=file]')
    .setInputFiles({ name: "mark.svg", mimeType: "image/svg+xml", buffer });
  await it.buttonOf("Reset Logo").waitFor();
  await sees("Passes preflight");
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), TITLE);

  await press("Make the book");
  const [, ...words] = (await page.locator("dialog code").textContent()).split(" ");
  await it.buttonOf("Make it").dblclick();
  await sees("Ready to upload");
  await assertAccessible(page);
  const [edition, ...others] = lines("edition", "list", "--columns=name");
  assert.deepEqual(others, []);

  const elsewhere = join(studio.root, "elsewhere");
  mkdirSync(elsewhere);
  for (const name of [words[1], "art/mark.svg"])
    cpSync(join(studio.folder, name), join(elsewhere, name));
  assert.match(readFileSync(join(elsewhere, words[1]), "utf8"), /theme = classic/);
  execFileSync("gridpress", [...words, "--db=new.db", "--quiet"], { cwd: elsewhere });
  for (const file of ["interior.pdf", "cover.pdf"])
    assert.ok(
      (await it.download(page.getByRole("link", { name: file }))).equals(
        readFileSync(join(elsewhere, "out", edition, file)),
      ),
      file,
    );

  const ids = () => lines("edition", "show", edition, "--columns=id");
  const [first, ...rest] = ids();
  await press("Swap puzzle 1");
  await sees("This rewrites the files of 1 edition");
  await press("Swap");
  await sees("The files have been written again");
  assert.notEqual(ids()[0], first);
  assert.deepEqual(ids().slice(1), rest);

  await press("Reprint");
  await fieldOf("Language").selectOption("de");
  await press("Reprint");
  await page.getByRole("heading", { name: `${edition}-de` }).waitFor();
  assert.deepEqual(lines("edition", "show", `${edition}-de`, "--columns=id"), ids());
  await page.goBack();

  await press("Reprint");
  await fieldOf("Size and printer").selectOption("a4");
  await sees("--keep-design");
  await press("Reprint");
  await page.getByRole("heading", { name: `${edition}-a4` }).waitFor();
  const describe = (tool, name) =>
    execFileSync(tool, [join(studio.folder, "out", name, "interior.pdf")], { encoding: "utf8" });
  const faces = (name) => new Set(describe("pdffonts", name).match(/(?<=\+)\S+/g));
  assert.match(describe("pdfinfo", `${edition}-a4`), /\(A4\)/);
  assert.deepEqual(faces(`${edition}-a4`), faces(edition));
  await page.goBack();

  await press("Start the next volume");
  await sees("Make the book");
  assert.equal(await fieldOf("Subtitle").inputValue(), "Volume 2");
});

screenTest("a numbered volume that a command made is followed by the next", {}, async (it) => {
  writeFileSync(join(it.studio.folder, "one.ini"), SMALL_BOOK.replace("\n", "\nvolume = 1\n"));
  it.studio.run("book", "one.ini");
  await it.page.goto(`${it.studio.address}#/books/made/small-1`);
  await it.press("Start the next volume");
  await it.sees("Make the book");
  const { own } = await it.studio.get("document", { name: "small-2.ini" });
  assert.deepEqual([own["book.volume"], own["book.subtitle"]], ["2", undefined]);
});

screenTest(
  "unsaved work outlasts its tab, and a change from outside is noticed",
  {},
  async (it) => {
    const { studio, page, fieldOf, sees, press } = it;
    const path = join(studio.folder, "mine.ini");
    writeFileSync(path, `# Keep me\n${SMALL_BOOK}`);
    const editor = `${studio.address}#/books/edit/mine.ini`;
    await page.goto(editor);
    await fieldOf("Author").fill("Half a thought");
    await sees("Draft");
    await page.goto("about:blank");
    await page.goto(editor);
    assert.equal(await fieldOf("Author").inputValue(), "Half a thought");
    writeFileSync(path, `# Theirs\n${SMALL_BOOK}`);
    await press("Keep mine");
    await press("Save mine");
    await sees("Saved");
    assert.match(readFileSync(path, "utf8"), /^# Keep me\n[^]*author = Half a thought/);
  },
);

screenTest(
  "a paper with a client is set up, made and amended",
  { colorScheme: "dark" },
  async (it) => {
    const { studio, page, press, fieldOf, sees, tab, lines } = it;
    await press("Set up a paper");
    await fieldOf("Name").fill("Desk");
    await press("Start");
    for (const day of ["Thursday", "Friday", "Saturday", "Sunday"]) await fieldOf(day).fill("");
    await tab("Clients");
    await press("Add a client");
    await fieldOf("Name").fill("herald");
    await press("Add");
    await fieldOf("Paper").selectOption("herald");
    await assertAccessible(page);
    await press("Make weeks");
    await fieldOf("From").fill("2040-01-02");
    await fieldOf("Weeks").fill("1");
    await fieldOf("PNG").uncheck();
    await press("Make them");
    const day = (date) => page.locator(`button[data-date="2040-01-${date}"]`).click();
    await sees("January 2040");
    await assertAccessible(page);
    const ids = (paper) => lines("edition", "show", `${paper}-2040-01-02`, "--columns=id");
    const [monday, tuesday, wednesday] = ids("desk");
    async function confirm(label) {
      await page.locator("dialog").getByText("herald-2040-01-02").waitFor();
      const shown = await page.locator("h1").elementHandle();
      await press(label);
      await shown.waitForElementState("hidden");
    }

    await day("03");
    await press("Exchange");
    await fieldOf("With").selectOption("2040-01-04");
    await confirm("Exchange");
    assert.deepEqual(ids("herald"), [monday, wednesday, tuesday]);
    await day("02");
    await press("Withdraw");
    await confirm("Withdraw");
    assert.deepEqual(ids("herald"), [wednesday, tuesday]);
    await press("Restore");
    await confirm("Restore");
    await day("02");
    await press("Swap");
    await page.getByText("Let me pick").click();
    await fieldOf("The puzzle").fill(PUZZLE);
    await assertAccessible(page);
    await confirm("Swap");
    assert.equal(
      lines("edition", "show", "herald-2040-01-02", "--columns=puzzle")[0],
      PUZZLE.replaceAll("0", "."),
    );

    await page.getByRole("button", { name: /^Files/ }).click();
    const archive = join(studio.root, "week.zip");
    writeFileSync(archive, await it.download(page.getByRole("link", { name: /^herald/ })));
    const panel = "herald-2040-01-02/2040-01-02-panel.pdf";
    assert.ok(
      execFileSync("unzip", ["-p", archive, panel]).equals(
        readFileSync(join(studio.folder, "out", panel)),
      ),
    );
    await press("Close");

    await day("09");
    await fieldOf("This day gets").fill("6x6/easy");
    await press("Plan it");
    await sees("6x6/easy");
    const cron = (await page.locator(".command code").textContent()).replace("0 2 * * * ", "");
    execFileSync("/bin/sh", ["-c", `${cron} --today 2040-01-09 --weeks 1`], {
      env: {},
    });
    assert.equal(lines("edition", "show", "desk-2040-01-09", "--columns=shape")[0], "6x6");
    await it.open("Home");
    await sees("Made up to Sunday 15 January");
    await assertAccessible(page);
  },
);

screenTest(
  "stock is generated, searched, explained, used, exported and backed up",
  {},
  async (it) => {
    const { studio, page, press, fieldOf, sees, lines } = it;
    await it.open("Stock");
    await press("Generate");
    await fieldOf("How many").fill("3");
    await fieldOf("Grade").selectOption("easy");
    await press("Generate");
    await sees("3 puzzles, of which 3 unused");
    const hard = studio.run("gen", "--store", "--grade=hard", "--seed=1", "--columns=id");
    await fieldOf("Grade").selectOption("hard");
    await sees(/^1 puzzle$/);
    await assertAccessible(page);
    await press("Export");
    assert.match(
      String(await it.download(it.buttonOf("Download"))),
      new RegExp(`^id,.*\\s+${hard},classic,hard,.*\\s*$`),
    );
    await press("Back up");
    const backup = /backups\S+db/.exec(await page.getByText("was copied to").textContent())[0];
    assert.equal(studio.run("query", "--count", `--db=${backup}`), "4");

    await page.getByRole("link", { name: hard }).click();
    await page.getByText("Step by step").click();
    await press("Next step");
    const steps = studio.run("explain", hard, "--path=teaching", "--format=jsonl").split("\n");
    await page.getByText(JSON.parse(steps[1]).text).waitFor();
    await assertAccessible(page);
    writeFileSync(join(studio.folder, "job.ini"), SMALL_BOOK);
    await press("Use in a book or on a day");
    await press("Use them");
    await sees("with 3 puzzles");
    await press("Save");
    await sees("Saved as");
    studio.run("book", "job.ini");
    assert.equal(lines("edition", "show", "small", "--columns=id")[2], hard);
  },
);

screenTest("long work outlasts a reload, and is cancelled from there", {}, async (it) => {
  await it.open("Stock");
  await it.press("Generate");
  await it.fieldOf("How many").fill("1000000");
  await it.fieldOf("Grade").selectOption("extreme");
  await it.press("Generate");
  await it.page.getByRole("progressbar").waitFor();
  await it.page.reload();
  await it.press("Cancel");
  await it.sees("Cancelled");
});

screenTest(
  "an import is reviewed and mended, and only then stored",
  { colorScheme: "dark" },
  async (it) => {
    const { studio, page, press, fieldOf, sees, lines } = it;
    const [sound, pictured] = studio.run("gen", "-n2", "--seed=1").split("\n");
    const misprint = pictured.replace(/\./, /[1-9]/.exec(pictured)[0]);
    const picture = join(studio.root, "page.png");
    studio.run("render", misprint, "-o", picture, "--dpi=150");
    await it.open("Import");
    await page.getByText("Back issues, already printed").click();
    await fieldOf("Printed in").fill("gazette");
    await page.locator("input[multiple]").setInputFiles([
      {
        name: "<b>old.csv",
        mimeType: "text/csv",
        buffer: Buffer.from(
          `date,puzzle\n2020-01-01,${sound}\n2020-01-02,${PUZZLE.replace(/600$/, "000")}\n`,
        ),
      },
      { name: "page.png", mimeType: "image/png", buffer: readFileSync(picture) },
    ]);
    await it.buttonOf("Store 1 puzzle").waitFor();
    assert.equal(studio.run("query", "--count"), "0");

    const [typed, photographed] = await page.locator(".mending").all();
    await typed.getByRole("heading", { name: "<b>old.csv, line 3" }).waitFor();
    await typed.getByRole("button", { name: "6 in row 9, column 7" }).click();
    await typed.getByRole("checkbox").check();
    await photographed.getByRole("img").waitFor();
    await photographed.getByRole("gridcell").nth(pictured.indexOf(".")).press("Delete");
    await photographed.getByRole("checkbox").check();
    await assertAccessible(page);
    await press("Store 3 puzzles");
    await press("Store");
    await sees("recorded as printed");
    assert.deepEqual(
      lines("query", "--edition=gazette", "--columns=puzzle").sort(),
      [sound, pictured, PUZZLE.replaceAll("0", ".")].sort(),
    );
    assert.deepEqual(lines("query", "--since=2020-01-02", "--columns=puzzle"), [
      PUZZLE.replaceAll("0", "."),
    ]);
    assert.ok(!existsSync(join(studio.folder, ".import-tray")));
  },
);

screenTest(
  "a puzzle is set by keyboard, and one is fitted to a pattern",
  { viewport: { width: 1024, height: 640 } },
  async (it) => {
    const { page, press, sees, lines } = it;
    await it.open("Setting");
    await page.getByRole("gridcell").first().focus();
    await page.keyboard.type(PUZZLE.replace(/600$/, "400"));
    await sees("The marked clues clash");
    await assertAccessible(page);
    await page.keyboard.press("ArrowUp");
    for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
    await page.keyboard.press("6");
    await sees("Exactly one solution");
    await it.buttonOf("Add to stock").press("Enter");
    await sees("It is in your stock");
    assert.deepEqual(lines("query", "--columns=puzzle"), [PUZZLE.replaceAll("0", ".")]);

    await page.getByText("A pattern of clues").click();
    await press("Heart");
    await assertAccessible(page);
    await press("Find a puzzle");
    await sees("Exactly one solution");
    const outline = (puzzle) => puzzle.replace(/\d/g, "x");
    assert.equal(
      outline(await it.fieldOf("As text").inputValue()),
      outline(it.studio.run("gen", "--pattern=heart")),
    );
    assert.ok(
      await page.evaluate(
        () =>
          document.querySelector("main").scrollWidth <= document.querySelector("main").clientWidth,
      ),
    );
  },
);
