"use strict";
/* What follows in a position: its singles, and those of the page's steps that hold in it. */
/* global digitBit, digitsOf, fill, hasOne, waysToSum */
/* exported findSingle, followMark, followStep */

/**
 * @typedef {Outcome & { explain: (teller: Teller) => Explanation }} Deduction
 * @typedef {(position: Position) => Deduction | undefined} Finder
 */

/**
 * The digits that have one place among some cells.
 * @param {number[]} cells
 * @param {number[]} candidates
 */
function loneDigits(cells, candidates) {
  let once = 0;
  let twice = 0;
  for (const cell of cells) {
    twice |= once & candidates[cell];
    once |= candidates[cell];
  }
  return once & ~twice;
}

/**
 * A sum's empty cells, and what they must add up to.
 * @param {{ cells: number[], value: number }} sum
 * @param {number[]} digits
 */
function restOf({ cells, value }, digits) {
  const empty = cells.filter((cell) => !digits[cell]);
  return { empty, rest: cells.reduce((left, cell) => left - digits[cell], value) };
}

/**
 * @param {Candidate} placement
 * @param {object} single
 * @param {string} single.technique
 * @param {string} single.reason
 * @param {string} single.where the name of the area
 * @param {number[]} single.area
 * @param {CellDigits[]} single.needs
 * @returns {Deduction}
 */
function place(placement, { technique, reason, where, area, needs }) {
  const explain = (/** @type {Teller} */ teller) => {
    const name = teller.words[`techniques.name.${technique}`];
    const values = { ...teller.about(placement), where, houses: where, sum: placement[1] };
    return {
      technique: name,
      looks: teller.looks(name, where, reason === "hidden_single" ? placement[1] : 0),
      area,
      passages: [{ text: teller.say(`steps.reason.${reason}`, values) }],
      needs,
    };
  };
  return { placement, removals: [], explain };
}

/**
 * The plainest single: the last cell of a house, a digit's last place, the last cell of a sum, or
 * a cell's last candidate.
 * @param {Puzzle} puzzle
 * @param {Position} position
 */
function findSingle({ houses, houseNames = [], constraints }, { digits, candidates }) {
  const lastHouse = houses.findIndex((cells) => cells.filter((c) => !digits[c]).length === 1);
  const house =
    lastHouse >= 0 ? lastHouse : houses.findIndex((cells) => loneDigits(cells, candidates));
  if (house >= 0) {
    const area = houses[house];
    const [digit] = digitsOf(loneDigits(area, candidates));
    return place([area.filter((cell) => candidates[cell] & digitBit(digit))[0], digit], {
      technique: "hidden-single",
      reason: lastHouse >= 0 ? "last_cell" : "hidden_single",
      where: houseNames[house],
      area,
      needs: area.map((cell) => [cell, digitBit(digit)]),
    });
  }
  for (const sum of constraints.filter(({ kind }) => kind === "cage")) {
    const { empty, rest } = restOf(sum, digits);
    const told = { technique: "cage-remainder", reason: "cage_remainder", where: sum.name ?? "" };
    if (empty.length === 1) return place([empty[0], rest], { ...told, area: sum.cells, needs: [] });
  }
  const cell = candidates.findIndex(hasOne);
  if (cell < 0) return undefined;
  const around = houses.findIndex((cells) => cells.includes(cell));
  return place([cell, digitsOf(candidates[cell])[0]], {
    technique: "naked-single",
    reason: "naked_single",
    where: houseNames[around],
    area: houses[around],
    needs: [[cell, ~0]],
  });
}

/**
 * @param {number[]} cells
 * @param {number[]} masks what each has
 * @param {number[]} kept what each keeps
 * @returns {Candidate[]}
 */
function listLosses(cells, masks, kept) {
  return cells.flatMap((cell, index) =>
    digitsOf(masks[index] & ~kept[index]).map((digit) => /** @type {Candidate} */ ([cell, digit])),
  );
}

/**
 * What one mark allows its own cells.
 * @param {Game} game
 * @param {Constraint} mark
 * @param {Position} position
 * @returns {Deduction | undefined}
 */
function followMark({ puzzle, rules }, mark, { digits, candidates }) {
  const { cells, technique = "", meaning } = mark;
  const masks = cells.map((cell) => candidates[cell]);
  const kept = rules.narrow(mark, digits, (cell) => candidates[cell]);
  const removals = listLosses(cells, masks, kept);
  const empty = cells.filter((cell) => !digits[cell]);
  const last = empty.length === 1 ? digitsOf(kept[cells.indexOf(empty[0])]) : [];
  /** @type {Candidate | undefined} */
  const placement = last.length === 1 ? [empty[0], last[0]] : undefined;
  const explain = (/** @type {Teller} */ teller) => {
    const { houses, houseNames = [] } = puzzle;
    const sharing = houses.map((house) => cells.filter((cell) => house.includes(cell)).length);
    const where = mark.name ?? houseNames[sharing.indexOf(Math.max(...sharing))];
    const left = cells.flatMap((cell, index) => {
      const values = {
        cell: teller.cell(cell),
        digits: teller.list(teller.symbols(kept[index]), "last_choice"),
      };
      return masks[index] & ~kept[index] ? teller.say("steps.outcome.kept", values) : [];
    });
    const text = placement
      ? teller.say("steps.reason.mark_fills", teller.about(placement))
      : teller.say("steps.reason.mark_inside", {
          kept: left.join(teller.words["steps.between_clauses"]),
        });
    return {
      technique,
      looks: teller.looks(technique, where),
      area: cells,
      pattern: cells,
      passages: [{ text: meaning ?? "" }, { text }],
    };
  };
  if (placement) return { placement, removals: [], explain };
  return removals.length ? { removals, explain } : undefined;
}

/**
 * A step about a sum is worked out afresh, for the cells that are still empty.
 * @param {Step} step
 * @param {Sum} sum
 * @param {Position} position
 * @returns {Deduction | undefined}
 */
function followSum(step, sum, { digits, candidates }) {
  const { empty, rest } = restOf(sum, digits);
  const masks = empty.map((cell) => candidates[cell]);
  const { kept, ways } = waysToSum(masks, rest, sum.isDistinct);
  const removals = listLosses(empty, masks, kept);
  const explain = (/** @type {Teller} */ teller) => {
    const listed = ways.map((way) => teller.symbols(way).join("+")).sort();
    const values = {
      cells: teller.cells(empty),
      sum: rest,
      ways: teller.list(listed, "last_choice"),
    };
    const [{ text }] = step.passages;
    // Where the ways are listed, a digit that is in none of them needs no further word.
    const isPlain =
      empty.length === 1 ||
      (text.includes("{ways}") &&
        !removals.some(([, digit]) => ways.some((way) => way & digitBit(digit))));
    const passages = [{ text: teller.join(fill(text, values), !isPlain && teller.words.no_way) }];
    return { ...step, pattern: empty, passages, named: [], needs: [] };
  };
  if (empty.length === 1) return { placement: [empty[0], rest], removals: [], explain };
  return removals.length ? { removals, explain } : undefined;
}

/**
 * What a step achieves in a position, provided that all it says is so there.
 * @param {Step} step
 * @param {Position} position
 * @returns {Deduction | undefined}
 */
function followStep(step, position) {
  if (step.sum) return followSum(step, step.sum, position);
  const isLeft = (/** @type {CellDigits} */ [cell, mask]) => position.candidates[cell] & mask;
  if (step.needs?.some(isLeft) || !step.named?.every(isLeft)) return undefined;
  const { placement } = step;
  const removals = step.removals.filter(([cell, digit]) => isLeft([cell, digitBit(digit)]));
  const achieves = placement ? !position.digits[placement[0]] : removals.length > 0;
  return achieves ? { placement, removals, explain: () => step } : undefined;
}
