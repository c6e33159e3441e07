#!/usr/bin/env bash
# Makes docs/images/player.png. Run it from the checkout's root after `make test-web`, with gridpress
# on PATH, and ImageMagick to set the two screens side by side.
set -eu -o pipefail
SHOTS=$(mktemp -d)
export SHOTS
trap 'rm -rf "$SHOTS"' EXIT

node --input-type=module <<'END'
import { launch, visit } from "./tests/web/browser.js";
import { DAYS, gridpress, makeWeek, scratch } from "./tests/web/program.js";

makeWeek("daily", "daily", "schedule.saturday=extreme");
gridpress("site", "--out=site", `--today=${DAYS[6]}`);
const browser = await launch();
const viewport = { width: 1024, height: 770 };
await visit(browser, `${scratch}/site/${DAYS[5]}.html`, { viewport }, async (page) => {
  const hintUntil = (selector, count) =>
    page.evaluate(`while (document.querySelectorAll("${selector}").length < ${count}) hint.click()`);
  await hintUntil(".on, .off", 5);
  await page.screenshot({ path: `${process.env.SHOTS}/1.png` });
  await hintUntil(".solved", 1);
  await page.setViewportSize({ ...viewport, width: 360 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`file://${scratch}/site/index.html`);
  await page.screenshot({ path: `${process.env.SHOTS}/2.png` });
});
await browser.close();
END
convert "$SHOTS"/*.png -bordercolor gray -border 1 +append -resize 70% +dither -colors 128 -strip \
    docs/images/player.png
