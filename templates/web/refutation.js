"use strict";
/* Another way to a step's outcome, for a reader who has filled a cell of its pattern: suppose the
 * opposite, and follow the singles until a cell or a house has nothing left. */
/* global digitBit, digitsOf, hasOne */
/* exported refute */

/**
 * What would be so. The supposition has no `causes`.
 * @typedef {object} Inference
 * @property {Candidate} candidate
 * @property {boolean} isOn
 * @property {number} house in which it has the last place; -1 if it is its cell's last candidate
 * @property {Inference[]} causes
 */

class Trial {
  /**
   * @param {Puzzle} puzzle
   * @param {Rules} rules
   * @param {Position} position
   */
  constructor(puzzle, rules, position) {
    this.houses = puzzle.houses;
    this.rules = rules;
    this.digits = [...position.digits];
    this.candidates = [...position.candidates];
    /** By cell and digit, what removed it. @type {Inference[][]} */
    this.removers = rules.cells.map(() => []);
    /** @type {Inference[]} */
    this.inferences = [];
  }

  /** @param {Inference} inference */
  take(inference) {
    const [cell, digit] = inference.candidate;
    const remove = (/** @type {number} */ from, /** @type {number} */ mask) => {
      for (const gone of digitsOf(this.candidates[from] & mask))
        this.removers[from][gone] = inference;
      this.candidates[from] &= ~mask;
    };
    this.inferences.push(inference);
    remove(cell, inference.isOn ? ~0 : digitBit(digit));
    if (!inference.isOn) return;
    this.digits[cell] = digit;
    for (const peer of this.rules.peers[cell]) remove(peer, digitBit(digit));
  }

  /**
   * The cells, and the digits in houses, that are down to one choice or none. One with none has 0
   * for its candidate's digit or -1 for its cell.
   * @returns {Inference[]}
   */
  tightSpots() {
    const { digits, candidates, removers } = this;
    /** @type {Inference[]} */
    const spots = [];
    candidates.forEach((mask, cell) => {
      if (digits[cell] || (mask && !hasOne(mask))) return;
      const causes = removers[cell].filter(Boolean);
      spots.push({ candidate: [cell, digitsOf(mask)[0] ?? 0], isOn: true, house: -1, causes });
    });
    this.houses.forEach((cells, house) => {
      for (const digit of digitsOf(this.rules.allDigits)) {
        const places = cells.filter((cell) => candidates[cell] & digitBit(digit));
        if (places.length > 1 || cells.some((cell) => digits[cell] === digit)) continue;
        const causes = cells.map((cell) => removers[cell][digit]).filter(Boolean);
        spots.push({ candidate: [places[0] ?? -1, digit], isOn: true, house, causes });
      }
    });
    return spots;
  }

  /** The dead end that the supposition leads to, if it does. The nearest singles go first. */
  run() {
    const distance = (/** @type {Inference} */ spot) => ancestry(spot).size;
    for (;;) {
      const spots = this.tightSpots().sort((a, b) => distance(a) - distance(b));
      const end = spots.find(({ candidate: [cell, digit] }) => cell < 0 || !digit);
      if (end || !spots.length) return end;
      this.take(spots[0]);
    }
  }
}

/** @param {Inference} inference */
function ancestry(inference) {
  const found = new Set(inference.causes);
  for (const { causes } of found) for (const cause of causes) found.add(cause);
  return found;
}

/**
 * @param {Teller} teller
 * @param {Inference} inference
 * @returns {Passage}
 */
function tellInference(teller, { candidate, isOn, house, causes }) {
  const claim = teller.say(`steps.chain.${isOn ? "on" : "off"}`, teller.about(candidate));
  const links = teller.say(`steps.chain.${house < 0 ? "last_candidate" : "last_place"}`, {
    claim,
    house: teller.puzzle.houseNames?.[house] ?? "",
  });
  return {
    text: teller.say(`steps.chain.${causes.length ? "then" : "suppose"}`, { claim, links }),
    links: [{ candidate, isOn, from: causes[0]?.candidate }],
  };
}

/**
 * Shows that a candidate is false, or with `isOn` false that it is true.
 * @param {Game} game
 * @param {Position} position
 * @param {Candidate} candidate
 * @param {boolean} isOn what to suppose of it
 * @returns {Deduction | undefined}
 */
function refute({ puzzle, rules }, position, candidate, isOn) {
  if (!(position.candidates[candidate[0]] & digitBit(candidate[1]))) return undefined;
  const trial = new Trial(puzzle, rules, position);
  trial.take({ candidate, isOn, house: -1, causes: [] });
  const end = trial.run();
  if (!end) return undefined;
  const explain = (/** @type {Teller} */ teller) => {
    const { houses, houseNames = [] } = puzzle;
    const [cell, digit] = end.candidate;
    const technique = teller.words["techniques.name.forcing-chain"];
    const around = houses.findIndex((cells) => cells.includes(candidate[0]));
    const needed = ancestry(end);
    const text = digit
      ? teller.say("no_place", { house: houseNames[end.house], digit: teller.digit(digit) })
      : teller.say("no_candidate", { cell: teller.cell(cell) });
    const told = trial.inferences.filter((inference) => needed.has(inference));
    return {
      technique,
      looks: teller.looks(technique, houseNames[around]),
      area: houses[around],
      passages: [
        ...told.map((inference) => tellInference(teller, inference)),
        { text, pattern: digit ? houses[end.house] : [cell] },
      ],
    };
  };
  return isOn
    ? { removals: [candidate], explain }
    : { placement: candidate, removals: [], explain };
}
