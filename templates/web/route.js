"use strict";
/* The way from the reader's position to their next digit.
 *
 * The page's steps are one solve from the givens. The reader may have filled cells that it fills
 * much later, so each step is taken only if it holds on their grid, and only until a digit follows.
 * Then every step that this digit can do without is dropped. */
/* global digitBit, findSingle, followMark, followStep, refute */
/* exported findRoute */

/** @typedef {{ deduction: Deduction, position: Position }} Leg with the position before it */

/**
 * @param {Position} position
 * @param {Candidate[]} removals
 */
function without({ digits, candidates }, removals) {
  const left = [...candidates];
  for (const [cell, digit] of removals) left[cell] &= ~digitBit(digit);
  return { digits, candidates: left };
}

/**
 * The steps that the solve takes up to its first digit that the reader lacks. Each is followed by
 * other ways to its outcome, which find nothing if the step itself has held.
 * @param {Game} game
 * @returns {Finder[]}
 */
function listFinders(game) {
  /** @type {Finder[]} */
  const finders = [];
  for (const step of game.puzzle.steps ?? []) {
    const { placement } = step;
    if (placement && game.grid.digits[placement[0]]) continue;
    if ("constraint" in step) {
      const mark = game.puzzle.constraints[step.constraint];
      finders.push((position) => followMark(game, mark, position));
    } else if ("passages" in step) {
      finders.push((position) => followStep(step, position));
      for (const candidate of placement ? [placement] : step.removals)
        finders.push((position) => refute(game, position, candidate, !placement));
    }
    if (placement) break;
  }
  return finders;
}

/**
 * A mark may fill its last cell long before the solve comes to it.
 * @param {Game} game
 * @returns {Finder[]}
 */
function listLastCells(game) {
  return game.puzzle.constraints
    .filter(
      ({ cells, meaning }) => meaning && cells.filter((c) => !game.grid.digits[c]).length === 1,
    )
    .map((mark) => (position) => {
      const deduction = followMark(game, mark, position);
      return deduction?.placement && deduction;
    });
}

/**
 * Takes those of the finders that find something, until a cell is filled; undefined if none is.
 * @param {Puzzle} puzzle
 * @param {Position} start
 * @param {Finder[]} finders
 */
function walk(puzzle, start, finders) {
  /** @type {(Leg & { finder?: Finder })[]} */
  const legs = [];
  let position = start;
  let single = findSingle(puzzle, position);
  for (const finder of finders) {
    if (single) break;
    const deduction = finder(position);
    if (!deduction) continue;
    legs.push({ deduction, position, finder });
    if (deduction.placement) return legs;
    position = without(position, deduction.removals);
    single = findSingle(puzzle, position);
  }
  return single && [...legs, { deduction: single, position }];
}

/**
 * For a grid without mistakes. The last leg fills a cell. Undefined if no known step leads on.
 * @param {Game} game
 * @returns {Leg[] | undefined}
 */
function findRoute(game) {
  const start = game.position();
  let route = walk(game.puzzle, start, [...listLastCells(game), ...listFinders(game)]);
  const taken = () => (route ?? []).flatMap(({ finder }) => finder ?? []);
  // Long runs go first, since a route may start with hundreds of steps and need ten.
  for (let run = 2 ** Math.floor(Math.log2(taken().length)); run >= 1; run /= 2) {
    const before = taken();
    for (let end = before.length; end > 0; end -= run) {
      const spare = before.slice(Math.max(end - run, 0), end);
      const others = taken().filter((finder) => !spare.includes(finder));
      route = walk(game.puzzle, start, others) ?? route;
    }
  }
  return route;
}
