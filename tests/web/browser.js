// Pages opened in the Chromium on PATH or in $CHROMIUM, with its back/forward cache on.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

/** The path in an environment variable, or else that of a program on PATH. */
export function findProgram(variable, name) {
  const onPath = () => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" });
  return process.env[variable] ?? onPath().trim();
}

export function launch() {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium"),
    args: CHROMIUM_FLAGS,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}

/**
 * Runs `use` on a page at a file or an address. Any console message or error fails, and so does a
 * file's request for more than an icon, or a served page's for anything from elsewhere.
 */
export async function watch(page, where, use) {
  const address = new URL(where.startsWith("http:") ? where : pathToFileURL(where));
  const faults = [];
  const listeners = Object.entries({
    console: (message) => faults.push(message.text()),
    weberror: (error) => faults.push(error.error().stack),
    request(request) {
      const isOwn = new URL(request.url()).origin === address.origin;
      const isPage = request.isNavigationRequest() || request.url().endsWith("/icon-192.png");
      if (!isOwn || (address.protocol === "file:" && !isPage)) faults.push(request.url());
    },
  });
  for (const listener of listeners) page.context().on(...listener);
  try {
    await page.goto(address.href);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    for (const listener of listeners) page.context().off(...listener);
  }
}

/** The same in a browser profile of its own. */
export async function visit(browser, where, options, use) {
  const context = await browser.newContext(options);
  try {
    await watch(await context.newPage(), where, use);
  } finally {
    await context.close();
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}
