// A studio of the test's own, in an empty folder with an empty catalogue.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratch } from "../program.js";

export const SMALL_BOOK = "[book]\ntitle = Small\n\n[section A]\ncount = 2\ngrade = easy\n";

/** `root` holds the studio's folder, and beside it the catalogue. */
export async function startStudio(root = mkdtempSync(join(scratch, "studio-"))) {
  const folder = join(root, "work");
  mkdirSync(folder, { recursive: true });
  const env = { ...process.env, GRIDPRESS_DB: join(root, "catalogue.db"), TMPDIR: root };
  const child = spawn("gridpress", ["studio", folder, "--port=0", "--no-browser", "--quiet"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const [address] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const { port, searchParams } = new URL(address);
  const token = searchParams.get("token");

  /** One request, with exactly this path and these headers. */
  const send = (path, { method = "GET", headers, body } = {}) =>
    new Promise((resolve, reject) => {
      const sent = request(
        { host: "127.0.0.1", port, path, method, headers, agent: false },
        async (reply) => {
          const bytes = Buffer.concat(await reply.toArray());
          resolve({ status: reply.statusCode, headers: reply.headers, bytes, text: String(bytes) });
        },
      );
      sent.on("error", reject).end(body);
    });
  const route = (name, query = {}) => `/${token}/api/${name}?${new URLSearchParams(query)}`;
  const json = async (reply) => JSON.parse((await reply).text);
  const studio = {
    root,
    folder,
    address,
    port,
    token,
    send,
    route,
    pid: child.pid,
    get: (name, query) => json(send(route(name, query))),
    post: (name, args) => json(send(route(name), { method: "POST", body: JSON.stringify(args) })),
    upload: (name, file, body) => json(send(route(name, { name: file }), { method: "POST", body })),
    /** Waits until `isReady` holds for a task: by default, until it has ended. */
    async until({ id }, isReady = (task) => task.has_ended) {
      for (;;) {
        const task = await studio.get("task", { id });
        if (isReady(task)) return task;
        assert.ok(task.has_ended === false, JSON.stringify(task));
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
    work: async (name, args) => studio.until(await studio.post(name, args)),
    /** A command in the same folder, on the same catalogue. */
    run: (...words) =>
      execFileSync("gridpress", [...words, "--quiet"], {
        cwd: folder,
        env,
        encoding: "utf8",
        stdio: "pipe",
      }).trim(),
    async stop(signal = "SIGINT") {
      child.kill(signal);
      const [status] = await ended;
      if (signal === "SIGINT") assert.equal(status, 0);
    },
  };
  return studio;
}

export async function withStudio(use) {
  const studio = await startStudio();
  try {
    await use(studio);
  } finally {
    await studio.stop();
  }
}

/**
 * Runs `use` on the studio's page. An error in a script fails, as does a breach of the content
 * security policy or a request for anything from elsewhere.
 */
export async function withPage(browser, studio, use, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(120_000);
  const faults = [];
  // The browser also logs each refusal, which the pages deal with.
  context.on(
    "console",
    (message) => /^Failed to load/.test(message.text()) || faults.push(message.text()),
  );
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on(
    "request",
    (sent) => sent.url().includes(`//127.0.0.1:${studio.port}/`) || faults.push(sent.url()),
  );
  try {
    const page = await context.newPage();
    await page.goto(studio.address);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}
