#!/usr/bin/env bash
# Makes docs/images/studio.png. Run it from the checkout's root after `make test-web`, with gridpress
# on PATH, and ImageMagick.
set -eu -o pipefail

node --input-type=module <<'END'
import { launch } from "./tests/web/browser.js";
import { withPage, withStudio } from "./tests/web/studio/harness.js";

const text = "[book]\ntemplate = kdp-6x9\ntitle = Weekend Sudoku\npuzzles = easy:50, medium:50, hard:50\n";
const browser = await launch();
async function shoot(studio, page) {
  await studio.post("document/create", { name: "weekend.ini", text });
  await page.goto(`${studio.address}#/books/edit/weekend.ini`);
  await page.getByRole("tab", { name: "Cover" }).click();
  await page.getByText("Passes preflight").waitFor();
  await page.locator(".samples img:not([src])").last().waitFor({ state: "detached" });
  await page.screenshot({ path: "docs/images/studio.png" });
}
const viewport = { width: 1440, height: 810 };
await withStudio((studio) => withPage(browser, studio, (page) => shoot(studio, page), { viewport }));
await browser.close();
END
mogrify +dither -colors 255 -strip docs/images/studio.png
