// What the studio refuses. Every request goes to a studio that the test has started.
import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SMALL_BOOK, withStudio } from "./harness.js";

const SECRET = "something-private";

test("it listens on loopback alone, and prints an address with a new token", () =>
  withStudio((studio) =>
    withStudio(async (other) => {
      assert.match(studio.address, /^http:\/\/127\.0\.0\.1:\d+\/\?token=[\da-f]{32}$/);
      assert.notEqual(studio.token, other.token);
      const port = Number(studio.port).toString(16).toUpperCase().padStart(4, "0");
      const listening = ["tcp", "tcp6"]
        .filter((table) => existsSync(`/proc/net/${table}`))
        .flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").split("\n"))
        .map((line) => line.trim().split(/\s+/))
        .filter(([, local, , state]) => local?.endsWith(`:${port}`) && state === "0A");
      assert.deepEqual(
        listening.map(([, local]) => local),
        [`0100007F:${port}`],
      );
      assert.throws(
        () => studio.run("studio", "--no-browser", `--port=${studio.port}`),
        /cannot listen on port \d+: .*--port/,
      );
    }),
  ));

test("a request needs the token, its own host and its own origin", () =>
  withStudio(async ({ send, route, token, port }) => {
    const status = async (...request) => (await send(...request)).status;
    const own = `http://127.0.0.1:${port}`;
    const wrong = token.replace(/.$/, (last) => (last === "0" ? "1" : "0"));
    for (const path of [
      "/",
      "/?token=",
      `/?token=${wrong}`,
      `/?token=${token}0`,
      "/app.js",
      "/api/studio",
      `/${wrong}/api/studio`,
      `/${token.slice(1)}/app.js`,
    ])
      assert.equal(await status(path), 403, path);
    for (const path of [`/?token=${token}`, `/${token}/app.js`, route("studio")]) {
      assert.equal(await status(path, { headers: { origin: own } }), 200);
      for (const headers of [
        { host: `example.test:${port}` },
        { host: "127.0.0.1" },
        { origin: "http://example.test" },
        { origin: "null" },
        { origin: `${own}0` },
      ])
        assert.equal(await status(path, { headers }), 403, JSON.stringify(headers));
    }
    for (const site of ["cross-site", "same-site"])
      assert.equal(await status(route("studio"), { headers: { "sec-fetch-site": site } }), 403);
    assert.equal(await status(route("stock/generate")), 405);
    assert.equal(await status(route("stock/generate"), { method: "POST", body: "[]" }), 400);
    assert.equal(await status(`/${token}/../book/a4.ini`), 404);
  }));

test("every reply has the content security policy", () =>
  withStudio(async ({ send, route, token }) => {
    for (const path of ["/", `/?token=${token}`, `/${token}/app.js`, route("studio")]) {
      const { headers } = await send(path);
      assert.match(
        headers["content-security-policy"],
        /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
      );
      assert.equal(headers["x-content-type-options"], "nosniff");
      assert.equal(headers["set-cookie"], undefined);
    }
  }));

test("uploads are limited in size and in kind, and replace nothing", () =>
  withStudio(async ({ send, route, upload, folder }) => {
    const declared = (name, bytes) =>
      send(route(name, { name: "a.png" }), {
        method: "POST",
        headers: { "content-length": bytes },
      });
    assert.equal((await declared("import/upload", 256 << 20)).status, 413);
    assert.equal((await declared("document/change", (8 << 20) + 1)).status, 413);
    const chunked = {
      method: "POST",
      headers: { "transfer-encoding": "chunked" },
      body: " ".repeat(9 << 20),
    };
    assert.equal((await send(route("document/change"), chunked)).status, 413);
    assert.match((await upload("art", "run.sh", "x")).error.text, /not a picture/);
    const paths = [];
    for (const contents of ["one", "two", "one"])
      paths.push((await upload("art", "a.png", contents)).path);
    assert.deepEqual(paths, ["art/a.png", "art/a-2.png", "art/a.png"]);
    assert.equal(readFileSync(join(folder, "art/a.png"), "utf8"), "one");
  }));

/** Makes a folder beside the studio's, with files that the browser must not reach. */
function outside({ root, run }) {
  const folder = join(root, "outside");
  mkdirSync(folder);
  writeFileSync(join(folder, "job.ini"), `[book]\ntitle = ${SECRET}\n`);
  writeFileSync(join(folder, "puzzles.txt"), run("gen"));
  writeFileSync(join(folder, "notes.txt"), SECRET);
  return folder;
}

test("no name and no link reaches a file outside the folder", () =>
  withStudio(async (studio) => {
    const { get, post, upload, work, folder } = studio;
    const away = outside(studio);
    symlinkSync(join(away, "job.ini"), join(folder, "linked.ini"));
    symlinkSync(join(away, "new.ini"), join(folder, "dangling.ini"));
    symlinkSync(join(away, "job.ini"), join(folder, ".drafted.ini.draft"));
    for (const name of ["art", ".import-tray", "backups", "out"])
      symlinkSync(away, join(folder, name));
    await post("document/create", { name: "book.ini", text: SMALL_BOOK });
    const replies = [
      await upload("art", "a.png", "x"),
      await upload("import/upload", "a.txt", "x"),
      await get("import/tray"),
      await post("import/remove", { files: ["notes.txt"] }),
      await work("import/review", { files: ["puzzles.txt"] }),
      await work("stock/backup", {}),
      await work("book/make", { name: "book.ini" }),
      await get("puzzle/steps", { puzzle: join(away, "puzzles.txt") }),
    ];
    for (const name of [
      "../outside/job.ini",
      join(away, "job.ini"),
      "linked.ini",
      "dangling.ini",
      "drafted.ini",
    ])
      replies.push(
        await get("document", { name }),
        await post("document/create", { name, text: "[book]" }),
        await upload("art", name, "x"),
      );
    for (const reply of replies) assert.ok(reply.error, JSON.stringify(reply));
    assert.doesNotMatch(JSON.stringify([replies, await get("documents")]), new RegExp(SECRET));
    assert.deepEqual(readdirSync(away).sort(), ["job.ini", "notes.txt", "puzzles.txt"]);
  }));

test("no setting reaches a file outside the folder", () =>
  withStudio(async (studio) => {
    const away = outside(studio);
    symlinkSync(away, join(studio.folder, "link"));
    const refusal = async (route, text) => {
      await studio.post("document/create", { name: "x.ini", text });
      const { error } = await studio.post(route, { name: "x.ini" });
      await studio.post("document/discard", { name: "x.ini" });
      assert.match(error?.text ?? "", /outside the studio's folder/, text);
    };
    for (const place of [away, "../outside", "./link"]) {
      for (const lines of [
        `[template]\nextends = ${place}/job.ini`,
        `[book]\ntheme = ${place}/job.ini`,
        `[text]\nwording = ${place}/job.ini`,
        `[cover]\npicture = ${place}/notes.txt`,
        `[insert]\nfront = ${place}/notes.txt`,
        `[art]\nlogo = ${place}/notes.txt`,
        `[section B]\npuzzles = ${place}/puzzles.txt`,
        `[section B]\npuzzles = ${place}`,
        `[section B]\ncount = 1\npattern = ${place}/notes.txt`,
      ])
        await refusal("book/preview", `${SMALL_BOOK}${lines}\n`);
      await refusal("calendar/preview", `[schedule]\nmonday = given=${place}/puzzles.txt\n`);
    }
  }));

test("of an edition, only the files in its own folder can be had", () =>
  withStudio(async (studio) => {
    const away = outside(studio);
    const out = join(studio.root, "elsewhere");
    studio.run("book", "--title=T", "--puzzles=easy:2", `--out=${out}`);
    const status = async (path) =>
      (await studio.send(studio.route("edition/file", { edition: "t", path }))).status;
    symlinkSync(join(away, "notes.txt"), join(out, "t/notes.txt"));
    symlinkSync(away, join(out, "t/pages"));
    assert.equal(await status("interior.pdf"), 200);
    for (const path of [
      "notes.txt",
      "pages/notes.txt",
      "../../outside/notes.txt",
      join(away, "notes.txt"),
    ])
      assert.equal(await status(path), 404, path);
    assert.doesNotMatch(
      (await studio.send(studio.route("edition/archive", { edition: "t" }))).text,
      new RegExp(SECRET),
    );
    rmSync(join(out, "t"), { recursive: true });
    symlinkSync(away, join(out, "t"));
    assert.equal(await status("notes.txt"), 404);
    assert.ok((await studio.work("edition/reprint", { edition: "t" })).error);
    assert.deepEqual(readdirSync(away).sort(), ["job.ini", "notes.txt", "puzzles.txt"]);
  }));
