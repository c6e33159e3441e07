"use strict";
/* What the page's data says may go where. */
/* global NARROWERS, digitBit */
/* exported Rules */

class Rules {
  /** @param {Puzzle} puzzle */
  constructor({ givens, symbols, houses, groups, constraints }) {
    this.cells = [...givens.keys()];
    this.allDigits = digitBit(symbols.length + 1) - 1;
    this.constraints = constraints;
    const together = this.cells.map(() => /** @type {Set<number>} */ (new Set()));
    for (const group of [...houses, ...groups])
      for (const cell of group) for (const other of group) together[cell].add(other);
    this.peers = together.map((others, cell) => [...others].filter((other) => other !== cell));
  }

  /**
   * Each cell's digits that no peer holds; none for a filled cell.
   * @param {number[]} digits
   */
  unseen(digits) {
    return this.peers.map((peers, cell) => {
      let mask = digits[cell] ? 0 : this.allDigits;
      if (mask) for (const peer of peers) if (digits[peer]) mask &= ~digitBit(digits[peer]);
      return mask;
    });
  }

  /**
   * @param {Constraint} constraint
   * @param {number[]} digits
   * @param {(cell: number) => number} maskOf what an empty cell may hold
   */
  narrow(constraint, digits, maskOf) {
    const masks = constraint.cells.map((cell) =>
      digits[cell] ? digitBit(digits[cell]) : maskOf(cell),
    );
    return NARROWERS[constraint.kind](constraint, masks, this.peers);
  }

  /**
   * Those of unseen() that each constraint allows, taken alone. A broken one has no say.
   * @param {number[]} digits
   */
  allowed(digits) {
    const unseen = this.unseen(digits);
    const allowed = [...unseen];
    for (const constraint of this.constraints) {
      const kept = this.narrow(constraint, digits, (cell) => unseen[cell]);
      if (kept[0]) constraint.cells.forEach((cell, index) => (allowed[cell] &= kept[index]));
    }
    return allowed;
  }

  /**
   * The filled cells that break a rule.
   * @param {number[]} digits
   */
  clashes(digits) {
    const repeats = this.cells.filter((cell) =>
      this.peers[cell].some((peer) => digits[peer] === digits[cell]),
    );
    const broken = this.constraints.filter(
      (constraint) => !this.narrow(constraint, digits, () => this.allDigits)[0],
    );
    return new Set([...repeats, ...broken.flatMap(({ cells }) => cells)].filter((c) => digits[c]));
  }
}
