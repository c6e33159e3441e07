"use strict";
/* Light and dark. This runs before the body is drawn, so that a dark page never flashes white. */
/* global byId, storage */
/* exported offerThemes */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {unknown} chosen "light" or "dark"; anything else follows the system */
function showTheme(chosen) {
  const isDark = chosen === "dark" || (chosen !== "light" && systemIsDark.matches);
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.getElementById("theme")?.setAttribute("aria-pressed", String(isDark));
}

function offerThemes() {
  showTheme(storage.load("theme"));
  systemIsDark.addEventListener("change", () => showTheme(storage.load("theme")));
  byId("theme").addEventListener("click", () => {
    const toDark = document.documentElement.dataset.theme !== "dark";
    const chosen = toDark ? "dark" : "light";
    // Going back to the system's theme means following it again.
    storage.save("theme", toDark === systemIsDark.matches ? null : chosen);
    showTheme(chosen);
  });
}

showTheme(storage.load("theme"));
