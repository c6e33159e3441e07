"use strict";
/* What each kind of constraint allows. A set of digits is a mask of digitBit(). */
/* exported NARROWERS, hasOne */

/** Past this many partial ways, a cage's operation is taken to allow anything. */
const MOST_TRIES = 20000;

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
 * The ways to make a value, in which a digit may repeat unless its cells are peers.
 * @param {Constraint} constraint
 * @param {number[]} masks
 * @param {number[][]} peers
 * @param {(rest: number, digit: number) => number} take what is left to make after a digit
 * @param {number} end what is left in the end
 */
function narrowByOperation({ cells, value }, masks, peers, take, end) {
  const kept = masks.map(() => 0);
  const chosen = masks.map(() => 0);
  let tries = 0;
  /** @type {(index: number, rest: number) => boolean} */
  const completes = (index, rest) => {
    if (index === masks.length) return rest === end;
    if (rest < end || !Number.isInteger(rest) || ++tries > MOST_TRIES) return false;
    let options = masks[index];
    for (let earlier = 0; earlier < index; earlier++)
      if (peers[cells[index]].includes(cells[earlier])) options &= ~chosen[earlier];
    let working = 0;
    for (const digit of digitsOf(options)) {
      chosen[index] = digitBit(digit);
      if (completes(index + 1, take(rest, digit))) working |= digitBit(digit);
    }
    kept[index] |= working;
    return working !== 0;
  };
  completes(0, value);
  return tries > MOST_TRIES ? masks : kept;
}

/**
 * Tries each place for a line's lowest and highest digits, with each set of digits between them.
 * @param {number} sum
 * @param {number[]} masks
 */
function narrowSandwich(sum, masks) {
  const all = digitBit(masks.length + 1) - 1;
  const crusts = 1 | digitBit(masks.length);
  const kept = masks.map(() => 0);
  for (let filling = 0; filling < digitBit(masks.length); filling += 2) {
    const digits = digitsOf(filling);
    if (digits.reduce((total, digit) => total + digit, 0) !== sum) continue;
    for (let from = 0, to = digits.length + 1; to < masks.length; from++, to++) {
      const shares = masks.map((mask, at) => {
        if (at === from || at === to) return mask & crusts;
        return mask & (at > from && at < to ? filling : ~(filling | crusts));
      });
      if (shares.every(Boolean) && shares.reduce((seen, share) => seen | share) === all)
        shares.forEach((share, at) => (kept[at] |= share));
    }
  }
  return kept;
}

/**
 * @param {string} table the digits of one way after another
 * @param {number[]} masks
 */
function narrowByTable(table, masks) {
  const kept = masks.map(() => 0);
  const bitAt = (/** @type {number} */ index) => digitBit(Number(table[index]));
  for (let way = 0; way < table.length; way += masks.length)
    if (masks.every((mask, at) => mask & bitAt(way + at)))
      masks.forEach((_, at) => (kept[at] |= bitAt(way + at)));
  return kept;
}

/**
 * For each kind of constraint: given what its cells may hold, what of that it allows, or nothing at
 * all if it cannot be met. Clashes, notes, hints and the test for a solved grid all follow from this.
 * @type {Record<Constraint["kind"], (of: Constraint, masks: number[], peers: number[][]) => number[]>}
 */
const NARROWERS = {
  table: ({ table = "" }, masks) => narrowByTable(table, masks),
  cage: ({ value }, masks) => waysToSum(masks, value, true).kept,
  sum: (cage, masks, peers) => narrowByOperation(cage, masks, peers, (rest, d) => rest - d, 0),
  product: (cage, masks, peers) => narrowByOperation(cage, masks, peers, (rest, d) => rest / d, 1),
  sandwich: ({ value }, masks) => narrowSandwich(value, masks),
};
