"use strict";
/* The reader's grid, moves and time. Nothing here knows the page. */
/* global Clock, Rules, digitBit, secondsOf */
/* exported Game */

/**
 * A grid has a number for each cell in each of these layers.
 *   digits   0 for an empty cell
 *   notes    the notes that show
 *   covered  notes that entries rule out, and that come back when those entries go
 *   struck   candidates that hints have removed
 *   listed   1 where "Fill in notes" wrote the notes, so that they began as the whole list
 */
const LAYERS = /** @type {const} */ (["digits", "notes", "covered", "struck", "listed"]);

/**
 * @typedef {Record<(typeof LAYERS)[number], number[]>} Grid
 * @typedef {object} Move
 * @property {number[][]} changes each a cell, and then its number in each layer
 * @property {number} [seconds] to set the clock to
 */

const MOVES_SAVED = 200;

class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rules = new Rules(puzzle);
    this.cells = this.rules.cells;
    this.openCells = this.cells.filter((cell) => !puzzle.givens[cell]);
    this.grid = this.copy(() => this.cells.map(() => 0));
    this.grid.digits = [...puzzle.givens];
    this.clock = new Clock();
    /** @type {Move[]} */
    this.past = [];
    /** @type {Move[]} */
    this.future = [];
  }

  /** @param {(layer: keyof Grid) => number[]} source */
  copy(source) {
    return /** @type {Grid} */ (
      Object.fromEntries(LAYERS.map((name) => [name, [...source(name)]]))
    );
  }

  /**
   * Makes a move, and returns the one that would take it back.
   * @param {Move} move
   * @returns {Move}
   */
  exchange({ changes, seconds }) {
    const back = {
      changes: changes.map(([cell]) => [cell, ...LAYERS.map((name) => this.grid[name][cell])]),
      seconds: seconds === undefined ? undefined : this.clock.seconds,
    };
    for (const [cell, ...values] of changes)
      LAYERS.forEach((name, index) => (this.grid[name][cell] = values[index] ?? 0));
    if (seconds !== undefined) this.clock.set(seconds);
    return back;
  }

  /**
   * Makes one undoable move of what `edit` does to a copy of the grid, if that is anything.
   * @param {(grid: Grid) => void} edit
   * @param {{ at?: number, seconds?: number }} [options] `at` is the cell that an undo goes to
   */
  play(edit, { at, seconds } = {}) {
    const draft = this.copy((name) => this.grid[name]);
    edit(draft);
    const changes = this.openCells
      .filter((cell) => LAYERS.some((name) => draft[name][cell] !== this.grid[name][cell]))
      .sort((a, b) => Number(b === at) - Number(a === at))
      .map((cell) => [cell, ...LAYERS.map((name) => draft[name][cell])]);
    if (!changes.length) return;
    this.past.push(this.exchange({ changes, seconds }));
    this.future = [];
  }

  /**
   * Fills cells, or with 0 empties them. The notes of all cells follow.
   * @param {number[]} cells
   * @param {number} digit
   */
  enter(cells, digit) {
    const edit = (/** @type {Grid} */ { digits, notes, covered }) => {
      const before = this.rules.allowed(digits);
      for (const cell of cells) digits[cell] = this.puzzle.givens[cell] || digit;
      const after = this.rules.allowed(digits);
      for (const cell of this.cells) {
        const going = notes[cell] & (digits[cell] ? ~0 : before[cell] & ~after[cell]);
        const coming = covered[cell] & after[cell];
        notes[cell] = (notes[cell] & ~going) | coming;
        covered[cell] = (covered[cell] & ~coming) | going;
      }
    };
    this.play(edit, { at: cells[0] });
  }

  /**
   * Takes out a cell's entry or, if it has none, its notes.
   * @param {number} cell
   */
  erase(cell) {
    if (this.grid.digits[cell]) this.enter([cell], 0);
    else if (this.grid.notes[cell])
      this.play(({ notes, covered, listed }) => (notes[cell] = covered[cell] = listed[cell] = 0));
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.grid.digits[cell]) return;
    this.play(({ notes, covered }) => {
      notes[cell] ^= digitBit(digit);
      covered[cell] &= ~digitBit(digit);
    });
  }

  /** @param {Candidate[]} candidates that a hint has shown to be false */
  strike(candidates) {
    this.play(({ notes, covered, struck }) => {
      for (const [cell, digit] of candidates) {
        struck[cell] |= digitBit(digit);
        notes[cell] &= ~digitBit(digit);
        covered[cell] &= ~digitBit(digit);
      }
    });
  }

  /** Writes each cell's whole list. One that has had it keeps what the reader has made of it. */
  pencilIn() {
    this.play(({ digits, notes, covered, struck, listed }) => {
      const allowed = this.rules.allowed(digits);
      for (const cell of this.cells) {
        if (listed[cell] && (notes[cell] || digits[cell])) continue;
        notes[cell] = allowed[cell] & ~struck[cell];
        covered[cell] = this.rules.allDigits & ~allowed[cell] & ~struck[cell];
        listed[cell] = 1;
      }
    });
  }

  /** An undo brings back the clock too. */
  restart() {
    this.play((grid) => LAYERS.forEach((name) => grid[name].fill(0)), { seconds: 0 });
  }

  /** Each of these returns the first cell that changed, if any did. */
  undo() {
    return this.travel(this.past, this.future);
  }

  redo() {
    return this.travel(this.future, this.past);
  }

  /**
   * @param {Move[]} from
   * @param {Move[]} to
   */
  travel(from, to) {
    const move = from.pop();
    if (move) to.push(this.exchange(move));
    return move?.changes[0][0];
  }

  /**
   * What the reader can be taken to know. Their own notes say nothing, since many readers note only
   * some of a cell's candidates.
   * @returns {Position}
   */
  position() {
    const { digits, notes, struck, listed } = this.grid;
    const allowed = this.rules.allowed(digits);
    const candidates = this.rules
      .unseen(digits)
      .map(
        (mask, cell) => mask & ~struck[cell] & (listed[cell] ? allowed[cell] | notes[cell] : ~0),
      );
    return { digits: [...digits], candidates };
  }

  /** The entries that are not the solution's. */
  mistakes() {
    const { solution } = this.puzzle;
    const { digits } = this.grid;
    return this.cells.filter((cell) => solution && digits[cell] && digits[cell] !== solution[cell]);
  }

  get isStarted() {
    return this.openCells.some((cell) => LAYERS.some((name) => this.grid[name][cell]));
  }

  get isFull() {
    return this.grid.digits.every(Boolean);
  }

  /** By the rules alone, which a prize puzzle's page knows too. */
  get isSolved() {
    return this.isFull && this.rules.clashes(this.grid.digits).size === 0;
  }

  /** A solved game needs only its digits, so that years of them fit in the browser's storage. */
  save() {
    const { isSolved } = this;
    const kept = (/** @type {Move[]} */ moves) => (isSolved ? [] : moves.slice(-MOVES_SAVED));
    return {
      ...(isSolved ? { digits: this.grid.digits } : this.grid),
      past: kept(this.past),
      future: kept(this.future),
      seconds: this.clock.seconds,
      started: this.isStarted,
    };
  }

  /**
   * Takes up what save() gave, or the first form, which had fewer layers and whose moves were their
   * changes alone. Whatever makes no sense is ignored.
   * @param {any} saved
   */
  restore(saved) {
    const { givens, symbols } = this.puzzle;
    const isChange = (/** @type {any} */ change) =>
      Array.isArray(change) &&
      change.every((part) => Number.isInteger(part) && part >= 0) &&
      givens[change[0]] === 0 &&
      change[1] <= symbols.length &&
      change.slice(2).every((mask) => mask <= this.rules.allDigits);
    const isMove = (/** @type {any} */ move) =>
      Array.isArray(move.changes) && move.changes.length && move.changes.every(isChange);
    const history = (/** @type {any} */ list) => {
      const moves = (Array.isArray(list) ? list : []).map((move) => ({
        changes: move?.changes ?? move,
        seconds: move?.seconds === undefined ? undefined : secondsOf(move),
      }));
      return moves.every(isMove) ? moves : [];
    };
    const changes = this.openCells.map((cell) => [
      cell,
      ...LAYERS.map((name) => saved?.[name]?.[cell] ?? 0),
    ]);
    if (saved?.digits?.length !== givens.length || !changes.every(isChange)) return;
    this.exchange({ changes, seconds: secondsOf(saved) });
    this.past = history(saved.past);
    this.future = history(saved.future);
  }
}
