#!/usr/bin/env bash
# Makes docs/images/player.png. Run it from the checkout's root after `make test-web`, with gridpress
# on PATH, and ImageMagick to set the two screens side by side.
set -eu -o pipefail
SHOTS=$(mktemp -d)
export SHOTS
trap 'rm -rf "$SHOTS"' EXIT

node --input-type=module <<'END'
import { launch, visit } from "./tests/web/browser.js";
import { DAYS, makeWeek } from "./tests/web/program.js";

const browser = await launch();
const screens = [
  ["daily", { viewport: { width: 1024, height: 770 } }],
  ["variety", { viewport: { width: 360, height: 770 }, colorScheme: "dark" }],
];
for (const [template, device] of screens)
  await visit(browser, makeWeek(template, template)(DAYS[5]), device, async (page) => {
    while (!(await page.locator(".struck").count())) await page.keyboard.press("?");
    await page.screenshot({ path: `${process.env.SHOTS}/${template}.png` });
  });
await browser.close();
END
convert "$SHOTS"/*.png -bordercolor gray -border 1 +append -resize 70% +dither -colors 128 -strip \
    docs/images/player.png
