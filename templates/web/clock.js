"use strict";
/* The solving time. */
/* exported Clock */

class Clock {
  constructor() {
    this.banked = 0;
    /** @type {number | null} */
    this.startedAt = null;
  }

  get seconds() {
    if (this.startedAt === null) return this.banked;
    return this.banked + Math.max(0, performance.now() - this.startedAt) / 1000;
  }

  /** @param {number} seconds */
  set(seconds) {
    this.run(this.startedAt !== null);
    this.banked = seconds;
  }

  /** @param {boolean} isRunning */
  run(isRunning) {
    this.banked = this.seconds;
    this.startedAt = isRunning ? performance.now() : null;
  }
}
