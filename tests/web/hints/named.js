// The referee's sentences for the techniques that only the teaching path uses.
import assert from "node:assert/strict";
import { same, within } from "./grid.js";

const { ok, equal } = assert;
const digitsOf = (g, cells) => [...new Set(cells.flatMap((cell) => g.marks[cell]))];
const sees = (g, a, b) => g.map.peers[a].has(b);

/** Every way to fill the cells from their notes, with no digit twice in sight of itself. */
function waysToFill(g, cells) {
  return cells.reduce(
    (ways, cell) =>
      ways.flatMap((way) =>
        g.marks[cell]
          .filter((digit) => way.every((d, i) => d !== digit || !sees(g, cells[i], cell)))
          .map((digit) => [...way, digit]),
      ),
    [[]],
  );
}

/** Rubs out whatever clashes with every way to fill the groups. */
function useUp(g, ...groups) {
  const cells = [...new Set(groups.flat())];
  const ways = waysToFill(g, cells);
  ok(ways.length > 0);
  const clashes = (way, cell, digit) =>
    way.some((d, i) => (cells[i] === cell ? d !== digit : d === digit && sees(g, cells[i], cell)));
  g.marks = g.marks.map((marks, cell) =>
    marks.filter((digit) => !ways.every((way) => clashes(way, cell, digit))),
  );
}

function almostLocked(g, s, ...groups) {
  for (const group of groups) equal(digitsOf(g, group).length, group.length + 1);
  s.groups = groups;
}

/** All of the cells must hang together by links that each join the two groups. */
function alternate([these, those], isLink) {
  const reached = new Set([these[0]]);
  for (const cell of reached)
    for (const other of these.includes(cell) ? those : these)
      if (isLink(cell, other)) reached.add(other);
  equal(reached.size, these.length + those.length);
}

const seeingBoth = (g, groups) =>
  [...g.marks.keys()].filter((cell) => groups.every((all) => all.some((c) => sees(g, c, cell))));

export const NAMED = {
  "In {h}, the {d} has no places but {c}, and {c}. Those last share {h}, so at most one of them holds it. So it must be in {c}, and no cell that sees them all can hold it."(
    g,
    s,
    houses,
    [digit],
    ends,
    bases,
    [shared],
    again,
  ) {
    const places = houses.flatMap((house) => g.places(house, digit));
    ok(houses.length === 2 && new Set(places).size === places.length && within(bases, shared));
    same(places, [...ends, ...bases]);
    same(ends, again);
    g.remove(g.seeing(ends), [digit]);
  },
  "In {h}, the {d} fits only {h}, but for {c}. Whether it is there or not, a cell of those lines that sees {c} cannot hold it."(
    g,
    s,
    bases,
    [digit],
    covers,
    fins,
  ) {
    equal(bases.length, covers.length);
    ok(bases.every((base) => g.places(base, digit).length));
    ok(within(g.places(bases.flat(), digit), [...covers.flat(), ...fins]));
    g.remove(
      g.seeing(fins).filter((cell) => covers.flat().includes(cell) && !bases.flat().includes(cell)),
      [digit],
    );
  },
  "Both {c} hold only {d}. If both were {d}, that would leave it no place in {h}, where it fits only {c}. So one of them is {d}, and no cell that sees both can be."(
    g,
    s,
    cells,
    pair,
    [linked],
    [house],
    places,
    [other],
  ) {
    for (const cell of cells) same(g.marks[cell], pair);
    same([linked, other], pair);
    same(g.places(house, linked), places);
    ok(places.every((place) => cells.some((cell) => sees(g, cell, place))));
    g.remove(g.seeing(cells), [other]);
  },
  "The cells {c} hold one of {d}, and by turns {c} hold the other. So no cell that sees both groups can hold either."(
    g,
    s,
    these,
    pair,
    those,
  ) {
    for (const cell of [...these, ...those]) same(g.marks[cell], pair);
    alternate([these, those], (a, b) => sees(g, a, b));
    g.remove(seeingBoth(g, [these, those]), pair);
  },
  "Follow the {d} through the houses where it has just two places: it is either in all of {c}, or in all of {c}."(
    g,
    s,
    [digit],
    ...groups
  ) {
    const pairs = g.map.houses.map((house) => g.places(house, digit));
    alternate(groups, (a, b) => pairs.some((pair) => pair.length === 2 && within([a, b], pair)));
    Object.assign(s, { groups, digit });
  },
  "So no cell that sees both groups can hold it.": (g, s) =>
    g.remove(seeingBoth(g, s.groups), [s.digit]),
  "Two cells of the first group see each other, so it cannot be in that group."(g, s) {
    const [first] = s.groups;
    ok(first.some((a) => first.some((b) => sees(g, a, b))));
    g.remove(first, [s.digit]);
  },
  "In the row and the column of {c}, the {d} fits only those cells, so the other of the two there would complete that pattern."(
    g,
    s,
    [corner],
    [digit],
  ) {
    const isLinked = (cell) =>
      g.map.houses.some(
        (house) => within([cell, corner], house) && within(g.places(house, digit), [cell, corner]),
      );
    const far = s.loop.filter((cell) => cell !== corner && !isLinked(cell));
    ok(s.loop.length === 4 && far.length === 1 && !sees(g, far[0], corner));
    same(g.marks[far[0]], s.pair);
    g.remove(
      [corner],
      s.pair.filter((other) => other !== digit),
    );
  },
  "So {c} is {d}, and no cell that sees both can be."(g, { branches: [branch] }, cells, [digit]) {
    const [first, last] = [branch[0], branch.at(-1)];
    ok(!first.isOn && last.isOn && first.digit === digit && last.digit === digit);
    same([first.cell, last.cell], cells);
    g.remove(g.seeing(cells), [digit]);
  },
  "The group {c} has one candidate more than it has cells, and so has {c}.": almostLocked,
  "Only one group can hold the {d}, and the other must use all its other candidates. So one of them holds {d}, and a cell that sees all its places in both cannot.":
    (g, s) => useUp(g, ...s.groups),
  "Each of {d} fits only one group, so each group takes one of them and uses all its other candidates.":
    (g, s) => useUp(g, ...s.groups),
  "The groups ({c}), ({c}) and ({c}) each have one candidate more than they have cells.":
    almostLocked,
  "The first must hold {d}, which takes that from one of the others. So the second or the third holds {d}, and a cell that sees all its places in both cannot.":
    (g, s) => useUp(g, ...s.groups),
  "The cells {c} lie in both {h} and {h}. With {c} they use up {d} in the one, and with {c} they use up {d} in the other, since there are no more candidates than cells."(
    g,
    s,
    crossing,
    [one],
    [other],
    inOne,
    _,
    inOther,
  ) {
    ok(within([...crossing, ...inOne], one) && within([...crossing, ...inOther], other));
    useUp(g, crossing, inOne, inOther);
  },
};
