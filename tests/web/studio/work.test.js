// Saving, previews and long work, without a browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { firstChanges } from "../../../templates/studio/screens/books/start.js";
import { SMALL_BOOK, startStudio, withStudio } from "./harness.js";

const name = "job.ini";
const retitle = (value) => ({ name, changes: [{ section: "book", key: "title", value }] });

test("a saved file keeps its comments, and one changed outside is not overwritten", () =>
  withStudio(async ({ post, get, work, folder }) => {
    const path = join(folder, name);
    const read = () => readFileSync(path, "utf8");
    writeFileSync(path, "# Mine\n[book]\ntitle = A  # for now\n");
    await post("document/change", retitle("B"));
    assert.match(read(), /title = A/);
    await post("document/save", { name });
    assert.equal(read(), "# Mine\n[book]\ntitle = B  # for now\n");

    await post("document/change", retitle("C"));
    const theirs = "[book]\ntitle = Theirs\n";
    writeFileSync(path, theirs);
    assert.equal((await get("document", { name })).is_outrun, true);
    assert.equal((await post("document/save", { name })).error.code, "conflict");
    assert.equal((await work("book/make", { name })).error.code, "conflict");
    assert.equal(read(), theirs);
    await post("document/save", { name, overrules: true });
    assert.match(read(), /title = C/);
    assert.equal(readFileSync(`${path}.old`, "utf8"), theirs);
  }));

test("a preview stores, reserves and leaves nothing", () =>
  withStudio(async ({ post, send, route, run, folder, root }) => {
    await post("document/create", { name, text: SMALL_BOOK });
    await post("document/create", { name: "paper.ini", text: "[schedule]\nsunday = easy\n" });
    const { id } = await post("book/preview", { name });
    for (const page of ["cover", "1", "puzzles"])
      assert.equal(
        (await send(route("book/page", { id, page, pixels: 50 }))).headers["content-type"],
        "image/png",
      );
    assert.equal((await post("book/preflight", { name })).error, undefined);
    assert.equal((await post("calendar/preview", { name: "paper.ini" })).drawings.length, 7);
    assert.equal(run("query", "--count"), "0");
    assert.equal(run("edition", "list", "--format=line"), "");
    assert.deepEqual(readdirSync(folder).sort(), [".job.ini.draft", ".paper.ini.draft"]);
    assert.deepEqual(
      readdirSync(root).filter((it) => it.startsWith("gridpress-")),
      [],
    );
  }));

test("a new book on any built-in template has its sections, and no fault", () =>
  withStudio(async ({ get, post }) => {
    const [kind, { grades }] = [await get("kind", { kind: "book" }), await get("studio")];
    for (const { name: template } of kind.built_in) {
      const changes = firstChanges(kind, grades, { template, title: "T", author: "" });
      const { sections } = await post("document/create", { name: `${template}.ini`, changes });
      assert.ok(sections.length > 1, template);
      assert.equal(
        (await post("book/preview", { name: `${template}.ini` })).error,
        undefined,
        template,
      );
    }
  }));

test("asking twice starts work once, and it can be cancelled", () =>
  withStudio(async ({ post, until, run }) => {
    const asked = { count: 1_000_000, grade: "easy" };
    const [first, second] = await Promise.all([
      post("stock/generate", asked),
      post("stock/generate", asked),
    ]);
    assert.equal(first.id, second.id);
    await until(first, ({ done }) => done > 0);
    await post("task/cancel", { id: first.id });
    assert.equal((await until(first)).error.code, "cancelled");
    assert.ok(Number(run("query", "--count")) > 0);
  }));

test("a change to a job cancels a preview of it that is still at work", () =>
  withStudio(async ({ post }) => {
    const text = "[book]\ntitle = Slow\n[section A]\ncount = 1\nclues = 17\nsymmetry = none\n";
    await post("document/create", { name, text });
    let reply;
    post("book/preview", { name }).then((it) => (reply = it));
    for (let count = 0; !reply; count++) await post("document/change", retitle(`Slow ${count}`));
    assert.equal(reply.error?.code, "cancelled");
  }));

test("a kill in mid-job loses neither a week nor unsaved work", async () => {
  const killed = await startStudio();
  const paper = { name: "paper.ini", start: "2030-01-07", formats: "svg" };
  const days = ["tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"].map(
    (day) => `${day} =\n`,
  );
  await killed.post("document/create", { name: paper.name, text: `[schedule]\n${days.join("")}` });
  await killed.post("document/create", { name, text: SMALL_BOOK });
  await killed.post("calendar/make", { ...paper, weeks: 520 });
  while (!(await killed.get("editions")).editions.length);
  await killed.stop("SIGKILL");

  const studio = await startStudio(killed.root);
  try {
    const ids = () =>
      studio.run("query", "--published", "--sort=id", "--format=line", "--columns=id").split("\n");
    const before = ids();
    assert.equal(
      (await studio.work("calendar/make", { ...paper, weeks: before.length + 1 })).error,
      undefined,
    );
    const after = ids();
    assert.deepEqual(
      [after.length, after.filter((id) => before.includes(id))],
      [before.length + 1, before],
    );
    for (const edition of (await studio.get("editions")).editions)
      assert.ok(
        edition.finished &&
          existsSync(join(studio.folder, "out", edition.name, `${edition.first_date}-panel.svg`)),
      );
    assert.match(studio.run("db", "verify"), /^ok/);
    assert.equal((await studio.get("document", { name })).text, SMALL_BOOK);
  } finally {
    await studio.stop();
  }
});
