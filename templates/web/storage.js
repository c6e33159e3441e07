"use strict";
/* What the browser remembers. It may forbid that, as in a sandboxed frame; play then goes on. */
/* exported loadGame, resultOf, secondsOf */

/** The first form of a saved game has no `format`. */
const SAVE_FORMAT = 2;

const storage = {
  prefix: "gridpress:",

  /** @param {string} key */
  read(key) {
    try {
      return localStorage.getItem(this.prefix + key);
    } catch {
      return null;
    }
  },

  /**
   * @param {string} key
   * @returns {any} what was saved, which anything may have changed since; or null
   */
  load(key) {
    try {
      return JSON.parse(this.read(key) ?? "null");
    } catch {
      return null;
    }
  },

  /**
   * Returns whether it worked.
   * @param {string} key
   * @param {unknown} value
   */
  save(key, value) {
    for (const isRetry of [false, true])
      try {
        if (isRetry) this.makeRoom();
        localStorage.setItem(this.prefix + key, JSON.stringify(value));
        return true;
      } catch {
        // Full or forbidden.
      }
    return false;
  },

  /** Games give up their moves to undo, which are most of their size, and keep their grids. */
  makeRoom() {
    for (const name of Object.keys(localStorage)) {
      const saved = name.startsWith(this.prefix) && this.load(name.slice(this.prefix.length));
      if (saved?.past?.length || saved?.future?.length)
        localStorage.setItem(name, JSON.stringify({ ...saved, past: [], future: [] }));
    }
  },
};

/**
 * A game in the first form was saved under the key of its plain numbers, whatever its symbols.
 * @param {GameKeys} keys
 */
function loadGame({ key, plainKey }) {
  const older = plainKey ? storage.load(plainKey) : null;
  return storage.load(key) ?? (older?.format === SAVE_FORMAT ? null : older);
}

/** @param {any} saved */
function secondsOf(saved) {
  return Number.isFinite(saved?.seconds) ? Math.max(saved.seconds, 0) : 0;
}

/**
 * How a game was first solved, or null.
 * @param {any} saved
 * @returns {Result | null}
 */
function resultOf(saved) {
  const result = saved?.result ?? (saved?.solved ? saved : null);
  return result && { seconds: secondsOf(result), wasHelped: result.wasHelped === true };
}
