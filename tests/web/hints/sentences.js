// The referee's sentences for the ladder's techniques and for marks.
import assert from "node:assert/strict";
import { numbersIn, range, same, total, within } from "./grid.js";

const { ok, equal } = assert;
const without = (some, others) => some.filter((item) => !others.includes(item));

/** What each sentence claims. `g` is the pencilled grid, and `s` what the hint has said so far. */
export const SENTENCES = {
  "The last empty cell in {h} is {c}, and only {d} is missing."(g, s, [house], cells, digits) {
    same(g.empty(house), cells);
    same(g.marks[cells[0]], digits);
  },
  "In {h}, only one cell can take the {d}.": onePlace,
  "That leaves one place for {d} in {h}.": (g, s, digits, houses) => onePlace(g, s, houses, digits),
  "Everything but {d} is ruled out in {c}.": (g, s, digits, [cell]) => same(g.marks[cell], digits),
  "In {h}, the {d} fits only {c}, so it can be nowhere else in {h}.": confined,
  "In {h}, the {d} fits only {c}. All of those lie in {h}, which therefore have no {d} anywhere else.":
    confined,
  "Between them, {c} can hold only {d}, so they use those up in {h}."(
    g,
    s,
    cells,
    digits,
    [house],
  ) {
    ok(cells.length === digits.length && within(cells, g.empty(house)));
    ok(
      within(
        cells.flatMap((cell) => g.marks[cell]),
        digits,
      ),
    );
    g.remove(without(house, cells), digits);
  },
  "In {h}, the {d} fit only {c}, so those cells have no room for anything else."(
    g,
    s,
    [house],
    digits,
    cells,
  ) {
    ok(cells.length === digits.length && digits.every((digit) => g.places(house, digit).length));
    same(
      digits.flatMap((digit) => g.places(house, digit)),
      cells,
    );
    g.keep(cells, digits);
  },

  "The cell {c} is {d}."(g, s, [cell], digits) {
    same(g.marks[cell], digits);
    s.cases = digits.map((digit) => [cell, digit]);
  },
  "If it is {d}, {c} is {d}; if it is {d}, {c} is {d}."(
    g,
    s,
    [x],
    [first],
    [z],
    [y],
    [second],
    [also],
  ) {
    const [[pivot]] = s.cases;
    same(g.marks[first], [x, z]);
    same(g.marks[second], [y, also]);
    ok(
      z === also && within([first, second], g.seeing([pivot])) && within(g.marks[pivot], [x, y, z]),
    );
    s.holders = g.places([pivot, first, second], z);
  },
  "So no cell that sees both {c} can be {d}."(g, s, cells, digits) {
    same(s.holders, cells);
    g.remove(g.seeing(cells), digits);
  },
  "So one of the three is {d}, and no cell that sees them all can be.": (g, s, digits) =>
    g.remove(g.seeing(s.holders), digits),

  "If {c} held only {d}, those two could swap and give a second solution."(g, s, cells, pair) {
    // Only a given could stop the swap, so a cell may already have lost one of the two.
    ok(cells.every((cell) => pair.some((digit) => g.marks[cell].includes(digit))));
    const groups = [...g.map.houses, ...g.map.cages.map((cage) => cage.cells)];
    ok(
      groups.every((group) => [0, 2].includes(group.filter((cell) => cells.includes(cell)).length)),
    );
    s.pair = pair;
    s.loop = cells;
    s.extras = cells.flatMap((cell) => without(g.marks[cell], pair).map((digit) => [cell, digit]));
  },
  "But for an extra {d} in {c}, every empty cell would have two candidates and every digit two places wherever it is missing. Such a position never has just one solution."(
    g,
    s,
    digits,
    cells,
  ) {
    const isExtra = (cell, digit) =>
      g.map.houses.every((h) => !h.includes(cell) || g.places(h, digit).length !== 2);
    s.extras = cells.flatMap((cell) =>
      digits.filter((d) => g.marks[cell].includes(d) && isExtra(cell, d)).map((d) => [cell, d]),
    );
    const left = g.marks.map((marks, cell) =>
      without(
        marks,
        s.extras.filter(([c]) => c === cell).map(([, d]) => d),
      ),
    );
    ok(left.every((marks, cell) => g.digits[cell] || marks.length === 2));
    for (const all of g.map.houses.map((house) => house.flatMap((cell) => left[cell])))
      ok(all.every((digit) => all.filter((other) => other === digit).length === 2));
  },
  "So {c} must be {d}."(g, s, cells, digits) {
    extrasAre(s, cells, digits);
    if (cells.length === 1) g.keep(cells, digits);
  },
  "So {c} must be {d}, and no cell that sees them all can be."(g, s, cells, digits) {
    extrasAre(s, cells, [digits[0]]);
    g.remove(g.seeing(cells), digits);
  },
  "Together with {c}, that uses up {d} in {h}."(g, s, partners, digits, [house]) {
    const cells = [...partners, ...s.extras.map(([cell]) => cell)];
    ok(digits.length === partners.length + 1 && within(cells, g.empty(house)));
    ok(
      within([...partners.flatMap((cell) => g.marks[cell]), ...s.extras.map(([, d]) => d)], digits),
    );
    g.remove(without(house, cells), digits);
  },
  "So at most one of {c} holds either. The only other room for {d} in {h} is {c}, so nothing else can go there."(
    g,
    s,
    roofs,
    digits,
    [house],
    partners,
  ) {
    same(
      s.extras.map(([cell]) => cell),
      roofs,
    );
    ok(digits.length === partners.length + 1 && within(partners, g.empty(house)));
    for (const digit of digits)
      ok(
        within(g.places(house, digit), s.pair.includes(digit) ? [...roofs, ...partners] : partners),
      );
    g.keep(partners, digits);
  },
  "In {h}, the {d} must be in {c}, so neither cell can hold the other of the two."(
    g,
    s,
    [house],
    [digit],
    roofs,
  ) {
    same(
      s.extras.map(([cell]) => cell),
      roofs,
    );
    same(g.places(house, digit), roofs);
    g.remove(roofs, without(s.pair, [digit]));
  },
  "So one of those cells holds its extra digit, and the other has to take the {d} in {h}."(
    g,
    s,
    [digit],
    [house],
  ) {
    const roofs = g.places(house, digit);
    same(
      s.extras.map(([cell]) => cell),
      roofs,
    );
    equal(roofs.length, 2);
    for (const roof of roofs)
      g.keep([roof], [digit, ...s.extras.filter(([c]) => c === roof).map(([, d]) => d)]);
  },
  "Try every way to fill {c}, and drop those that clash or leave {c} without a candidate.": aligned,
  "Try every way to fill {c}, and drop those that clash.": aligned,
  "Some candidates are in none of the ways that remain.": () => {},

  "In {h}, only {c} is empty, and the sum still lacks {d}."(g, s, [cage], cells, digits) {
    const [empty, ways] = g.cageWays(g.map.cage(cage[0]));
    same(empty, cells);
    same(ways.flat(), digits);
    g.keep(cells, digits);
  },
  "The cage {c} must add up to {d}, so its empty cells can only be {t}."(
    g,
    s,
    cells,
    [sum],
    listed,
  ) {
    const [empty, ways] = (s.sum = g.cageWays(cageOf(g, cells, sum)));
    same(
      ways.map((way) => [...way].sort().join("+")),
      listed.split(/, | or /),
    );
    g.keep(empty, [...new Set(ways.flat())]);
  },
  "Some candidates leave the other cells no way to complete that.": (g, s) => g.keepWays(...s.sum),
  "Every way to make {d} in the cage {c} needs {d}, and a cell that sees all of such a digit’s places in the cage cannot hold it."(
    g,
    s,
    [sum],
    cells,
    digits,
  ) {
    usedInEveryWay(g, cells, g.cageWays(cageOf(g, cells, sum)), digits);
  },
  "The digits in {h} add up to {d}."(g, s, houses, [sum]) {
    s.zone = houses.flat();
    equal(sum, houses.length * total(range(g.map.size + 1)));
    s.lack = sum - total(s.zone.map((cell) => g.digits[cell]));
  },
  "Taking away whole cages and filled cells leaves {d} for {c}."(g, s, [sum], cells) {
    const whole = g.map.cages.filter((cage) =>
      without(g.empty(s.zone), cells).some((c) => cage.cells.includes(c)),
    );
    same([...whole.flatMap((cage) => g.empty(cage.cells)), ...cells], g.empty(s.zone));
    leftOver(g, s, cells, sum, s.lack - lackOf(g, whole));
  },
  "Taking that and filled cells from the cages that reach in leaves {d} for what sticks out: {c}."(
    g,
    s,
    [sum],
    cells,
  ) {
    const open = [...g.empty(s.zone), ...cells];
    const reaching = g.map.cages.filter((cage) => cage.cells.some((cell) => open.includes(cell)));
    same(
      reaching.flatMap((cage) => g.empty(cage.cells)),
      open,
    );
    leftOver(g, s, cells, sum, lackOf(g, reaching) - s.lack);
  },
  "The digits in {h} are the same as those in {h}. So what they do not share must match: {c} against {c}. Only {d} can be on both sides."(
    g,
    s,
    lines,
    regions,
    these,
    those,
    digits,
  ) {
    equal(lines.length, regions.length);
    same(without(lines.flat(), regions.flat()), these);
    same(without(regions.flat(), lines.flat()), those);
    const [a, b] = [these, those].map((cells) =>
      cells.flatMap((cell) => g.digits[cell] || g.marks[cell]),
    );
    ok(
      within(
        a.filter((digit) => b.includes(digit)),
        digits,
      ),
    );
    g.keep([...these, ...those], digits);
  },

  "The cage {c} must add up to {d}.": mark("sum"),
  "The cage {c} must have a difference of {d}.": mark("difference"),
  "The cage {c} must multiply to {d}.": mark("product"),
  "In the cage {c}, the larger digit is {d} times the smaller.": mark("quotient"),
  "A circle means an odd digit, as in {c}.": parity("odd"),
  "A square means an even digit, as in {c}.": parity("even"),
  "A bar joins {c}, so they differ by one.": mark("bar"),
  "No bar joins {c}, so they do not differ by one.": mark("no-bar"),
  "A white dot joins {c}, so they differ by one.": mark("white-dot"),
  "A black dot joins {c}, so one is double the other.": mark("black-dot"),
  "No dot joins {c}, so they do not differ by one, and neither is double the other.":
    mark("no-dot"),
  "An X joins {c}, so they add up to 10.": mark("x"),
  "A V joins {c}, so they add up to 5.": mark("v"),
  "No letter joins {c}, so they add up to neither 5 nor 10.": mark("no-letter"),
  "The sign says that {c} is less than {c}.": line("sign"),
  "Digits rise along the thermometer from {c} to {c}.": line("thermometer"),
  "The circle in {c} is the sum of {c}.": line("arrow"),
  "In {h}, the digits between the 1 and the {d} add up to {d}.": (g, s, [house], _, sum) =>
    mark("sandwich")(g, s, house, sum),
  "That leaves one digit for {c}.": (g, s) => g.keepWays(...s.sum),
  "With the candidates that are left, that allows {t}."(g, { sum: [cells, ways] }, text) {
    for (const clause of text.split("; ")) {
      const [digits, [cell]] = [numbersIn(clause.split(" for ")[0]), g.map.cells(clause)];
      ok(
        within(digits, g.marks[cell]) &&
          ways.every((way) => digits.includes(way[cells.indexOf(cell)])),
      );
      g.keep([cell], digits);
    }
  },
  "Every way to do that needs {d}, and a cell that sees all of such a digit’s places there cannot hold it.":
    (g, s, digits) => usedInEveryWay(g, s.cells, s.sum, digits),
  "In {h}, the {d} fits only {c}, so no cell that sees them all can hold it."(
    g,
    s,
    [house],
    [digit],
    cells,
  ) {
    same(g.places(house, digit), cells);
    g.remove(g.seeing(cells), [digit]);
  },

  "In {h}, the {d} must be in {c}."(g, s, [house], [digit], cells) {
    same(g.places(house, digit), cells);
    s.cases = cells.map((cell) => [cell, digit]);
  },
  "Suppose {t}.": (g, s, claim) => s.branches.push([readClaim(g, claim)]),
  "Then {t}.": follow,
  "Also, {t}.": follow,
  "That is the opposite of what was supposed."(g, { branches: [branch] }) {
    assert.deepEqual(branch.at(-1), opposite(branch[0]));
    conclude(g, branch.at(-1));
  },
  "That leads back to the start, so either all of these hold or all their opposites do. Some candidates are ruled out both ways."(
    g,
    { branches: [branch] },
  ) {
    const [first, last] = [branch[0], branch.at(-1)];
    ok(
      first.isOn
        ? [[first.cell], ...g.map.houses].some((area) => isLast(g, [last], first, area))
        : clash(g, first, last),
    );
    g.marks = g.marks.map((marks, cell) => {
      const goes = (digit, isOn) =>
        branch.some((told) => told.isOn === isOn && clash(g, told, { cell, digit }));
      return marks.filter((digit) => !goes(digit, true) || !goes(digit, false));
    });
  },
  "But {c} cannot both be and not be {d}, so what was supposed is wrong."(
    g,
    { branches: [branch] },
    [cell],
    [digit],
  ) {
    ok([true, false].every((isOn) => holds(branch, { cell, digit, isOn })));
    conclude(g, opposite(branch[0]));
  },
  "So in every case {t}."(g, { branches, cases }, text) {
    const [claim, starts] = [readClaim(g, text), branches.map(([start]) => start)];
    const needed = cases?.map(([cell, digit]) => ({ cell, digit, isOn: true })) ?? [
      opposite(starts[0]),
    ];
    ok(
      needed.every((start) => holds(starts, start)) &&
        branches.every((branch) => holds(branch, claim)),
    );
    conclude(g, claim);
  },
  "But that leaves no place for {d} in {h}."(g, { branches: [branch] }, [digit], [house]) {
    ok(
      !house.some((cell) => g.digits[cell] === digit || holds(branch, { cell, digit, isOn: true })),
    );
    ok(g.places(house, digit).every((cell) => isOut(g, branch, { cell, digit })));
    conclude(g, opposite(branch[0]));
  },
  "But that leaves nothing for {c}."(g, { branches: [branch] }, [cell]) {
    ok(!g.digits[cell] && g.marks[cell].every((digit) => isOut(g, branch, { cell, digit })));
    conclude(g, opposite(branch[0]));
  },

  "The crossed notes were ruled out earlier.": () => {},
  "Place {d} in {c}."(g, s, digits, [cell]) {
    same(g.marks[cell], digits);
    s.outcome = { placement: [cell, digits[0]], removals: [] };
  },
  "Remove {t}."(g, s, text) {
    const removals = text.split("; ").flatMap((clause) => {
      const [digits, cells] = clause.split(" from ");
      return g.map.cells(cells).flatMap((cell) => numbersIn(digits).map((digit) => [cell, digit]));
    });
    ok(
      removals.every(([cell, digit]) => s.before[cell].includes(digit)),
      "it is not there to remove",
    );
    ok(
      removals.every(([cell, digit]) => !g.marks[cell].includes(digit)),
      "it has not been proved",
    );
    s.outcome = { removals };
  },
};

/** A sentence that names a mark by its cells, and perhaps its value. */
function mark(type) {
  return (g, s, cells, [value] = [0]) => {
    const isNamed = (m) =>
      m.type === type &&
      m.value === value &&
      m.cells.length === cells.length &&
      within(cells, m.cells);
    s.cells = cells;
    s.sum = g.markWays(g.map.marks.find(isNamed));
  };
}

/** One that names it by its first cell, and others that include its last. */
function line(type) {
  return (g, s, [first], others) => {
    const found = g.map.marks.find(
      (m) => m.type === type && m.cells[0] === first && others.includes(m.cells.at(-1)),
    );
    s.cells = found.cells;
    s.sum = g.markWays(found);
  };
}

function parity(type) {
  return (g, s, cells) => {
    for (const cell of cells) {
      mark(type)(g, s, [cell]);
      g.keepWays(...s.sum);
    }
  };
}

function usedInEveryWay(g, cells, [empty, ways], digits) {
  for (const digit of digits.filter((d) => !cells.some((cell) => g.digits[cell] === d))) {
    ok(ways.every((way) => way.includes(digit)));
    g.remove(g.seeing(empty.filter((_, i) => ways.some((way) => way[i] === digit))), [digit]);
  }
}

function onePlace(g, s, [house], [digit]) {
  equal(g.places(house, digit).length, 1);
  g.keep(g.places(house, digit), [digit]);
}

function confined(g, s, bases, [digit], cells, covers) {
  ok(bases.length === covers.length && bases.every((base) => g.places(base, digit).length));
  same(g.places(bases.flat(), digit), cells);
  ok(within(cells, covers.flat()));
  g.remove(without(covers.flat(), cells), [digit]);
}

function extrasAre({ extras }, cells, digits) {
  same(
    extras.map(([cell]) => cell),
    cells,
  );
  same(
    extras.map(([, digit]) => digit),
    digits,
  );
}

function aligned(g, s, base, excluders = []) {
  ok(within(excluders, g.empty(g.seeing(base))) && within(base, g.empty(base)));
  g.keepWays(
    base,
    g.fillings(base).filter((way) => !excluders.some((c) => within(g.marks[c], way))),
  );
}

function cageOf(g, cells, sum) {
  assert.deepEqual({ ...g.map.cage(cells[0]) }, { sum, cells });
  return { sum, cells };
}

function lackOf(g, cages) {
  return total(cages.map(({ sum, cells }) => sum - total(cells.map((cell) => g.digits[cell]))));
}

function leftOver(g, s, cells, sum, workedOut) {
  equal(sum, workedOut);
  s.sum = [cells, g.fillings(cells, sum)];
  if (cells.length === 1) g.keep(cells, [sum]);
}

function readClaim(g, text) {
  const [, name, not, digit] = /^(\w+) is (not )?(\d+)/.exec(text);
  const claim = { cell: g.map.cells(name)[0], digit: Number(digit), isOn: !not };
  ok(g.marks[claim.cell].includes(claim.digit), `${name} has no such candidate`);
  return claim;
}

const opposite = (claim) => ({ ...claim, isOn: !claim.isOn });
const holds = (branch, { cell, digit, isOn }) =>
  branch.some((c) => c.cell === cell && c.digit === digit && c.isOn === isOn);
const clash = (g, a, b) =>
  a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && g.map.peers[a.cell].has(b.cell);
const isOut = (g, branch, candidate) =>
  holds(branch, { ...candidate, isOn: false }) ||
  branch.some((told) => told.isOn && clash(g, told, candidate));

/** Whether a candidate is all that a branch leaves in its cell, or for its digit in a house. */
function isLast(g, branch, { cell, digit }, area) {
  const rivals =
    area.length === 1
      ? without(g.marks[cell], [digit]).map((other) => ({ cell, digit: other }))
      : without(g.places(area, digit), [cell]).map((other) => ({ cell: other, digit }));
  return area.includes(cell) && rivals.every((rival) => isOut(g, branch, rival));
}

function follow(g, { branches }, links) {
  const branch = branches.at(-1);
  for (const link of links.split("; ")) {
    const claim = readClaim(g, link);
    const house = /\((?:the last place|taken) in (.*)\)/.exec(link)?.[1];
    const reach = link.endsWith("move away)") ? [...g.map.peers[claim.cell]] : [];
    const area = house ? g.map.areas(house)[0] : [claim.cell, ...reach];
    const isCause = (told) => told.isOn && area.includes(told.cell) && clash(g, told, claim);
    ok(
      claim.isOn
        ? isLast(g, branch, claim, area)
        : area.includes(claim.cell) && branch.some(isCause),
      link,
    );
    branch.push(claim);
  }
}

function conclude(g, { cell, digit, isOn }) {
  g[isOn ? "keep" : "remove"]([cell], [digit]);
}
