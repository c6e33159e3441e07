"use strict";
/* What the player and the lists of puzzles share: the page's data, elements and phrases. */
/* exported byId, element, fill, formatTime, pageData */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function pageData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} values for its placeholders
 */
function fill(phrase, values) {
  return phrase.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** @param {number} seconds */
function formatTime(seconds) {
  const whole = Math.floor(seconds);
  const padded = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(whole)}`;
}
