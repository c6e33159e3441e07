"use strict";
/* What the page's data says may go where. A set of digits is a mask of digitBit(). */
/* exported Rules, hasOne */

/** @param {number} digit */
function digitBit(digit) {
  return 1 << (digit - 1);
}

/** @param {number} mask */
function digitsOf(mask) {
  const digits = [];
  for (let rest = mask; rest; rest &= rest - 1) digits.push(32 - Math.clz32(rest & -rest));
  return digits;
}

/** @param {number} mask */
function hasOne(mask) {
  return mask !== 0 && (mask & (mask - 1)) === 0;
}

/**
 * Tries every way for some cells to make a sum.
 * @param {number[]} masks what each cell may hold
 * @param {number} sum
 * @param {boolean} isDistinct whether no digit may repeat
 * @returns `kept`, each cell's digits that are in some way; and `ways`, their sets, if distinct
 */
function waysToSum(masks, sum, isDistinct) {
  const kept = masks.map(() => 0);
  const ways = /** @type {Set<number>} */ (new Set());
  const tried = /** @type {Map<number, boolean>} */ (new Map());
  /** @type {(index: number, rest: number, used: number) => boolean} */
  const completes = (index, rest, used) => {
    if (index === masks.length && rest === 0) ways.add(used);
    if (index === masks.length || rest <= 0) return index === masks.length && rest === 0;
    const state = isDistinct ? used : rest * masks.length + index;
    if (!tried.has(state)) {
      const working = digitsOf(masks[index] & ~used).filter((digit) =>
        completes(index + 1, rest - digit, isDistinct ? used | digitBit(digit) : 0),
      );
      for (const digit of working) kept[index] |= digitBit(digit);
      tried.set(state, working.length > 0);
    }
    return tried.get(state) === true;
  };
  completes(0, sum, 0);
  return { kept, ways: [...ways] };
}

/**
 * For each kind of constraint: given what its cells may hold, what of that it allows, or nothing at
 * all if it cannot be met. Clashes, notes and the test for a solved grid all follow from this.
 * @type {Record<Constraint["kind"], (constraint: Constraint, masks: number[]) => number[]>}
 */
const NARROWERS = {
  sum: ({ sum, isDistinct }, masks) => waysToSum(masks, sum, isDistinct).kept,
};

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
    return NARROWERS[constraint.kind](constraint, masks);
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
