// Simulated readers. They use the scripts of a real page, less those that draw it, and see only
// what it would show: its picture of the grid and its message. The referee hears every hint.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dataOf } from "../program.js";
import { Geography, Pencil, range } from "./grid.js";
import { judge } from "./referee.js";

const DRAWING = /^(?:offerThemes\(\)|showTheme\(.*\)|new Player\(.*\)|const systemIsDark.*);$/gm;

export const STYLES = ["no notes", "partial notes", "full notes"];

let makeSession;

export function openSession(path) {
  if (!makeSession) {
    const scripts = [...readFileSync(path, "utf8").matchAll(/<script>(.*?)<\/script>/gs)];
    const code = scripts.map(([, script]) => script.replace(DRAWING, "")).join("\n");
    makeSession = new Function("localStorage", `${code}; return (data) => new Session(data);`)({
      getItem: () => null,
    });
  }
  return makeSession(dataOf(path));
}

export class Reader {
  /** `boldness` is how often they fill a cell of their own choosing instead of asking. */
  constructor(puzzle, style, seed, boldness) {
    Object.assign(this, { puzzle, style, seed, boldness });
    this.session = openSession(puzzle.path);
    this.map = new Geography(puzzle);
    /** What hints have removed, and whether the notes were filled in, after each move. */
    this.memories = [{ shown: new Set(), isListed: false }];
    /** For each digit that a hint led to: the `texts` of its steps, and the `taps`. */
    this.routes = [];
    this.reveals = 0;
  }

  random(count) {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.seed / 2 ** 32) * count);
  }

  pick(items) {
    return items[this.random(items.length)];
  }

  get digits() {
    return [...this.session.picture().digits];
  }

  /** Does something, and if that can be undone, remembers what the reader knew before. */
  move(action, learnt = {}) {
    action();
    if (this.session.game.past.length === this.memories.length)
      this.memories.push({ ...this.memories.at(-1), ...learnt });
  }

  undo() {
    this.session.undo();
    if (this.memories.length > 1) this.memories.pop();
  }

  write(cell, digit, isNote = false) {
    this.session.selected = cell;
    this.move(() => this.session.enter(digit, isNote));
  }

  /** The grid's digits, less what hints have removed and what filled-in notes show of the marks. */
  pencil(notes = this.session.game.grid.notes) {
    const { shown, isListed } = this.memories.at(-1);
    const byMarks = new Pencil(this.map, this.digits, () => false);
    for (const mark of isListed ? this.map.marks : []) byMarks.keepWays(...byMarks.markWays(mark));
    const isOut = (cell, digit) =>
      !byMarks.marks[cell].includes(digit) && !((notes[cell] >> (digit - 1)) & 1);
    return new Pencil(this.map, byMarks.digits, (c, d) => shown.has(`${c},${d}`) || isOut(c, d));
  }

  fillInNotes() {
    this.move(() => this.session.pencilIn(), { isListed: true });
    const { notes } = this.session.picture();
    const noted = notes.map((mask) =>
      range(this.map.size)
        .filter((i) => (mask >> i) & 1)
        .map((i) => i + 1),
    );
    assert.deepEqual(noted, this.pencil().marks);
    this.digits.forEach((digit, cell) =>
      assert.ok(digit || noted[cell].includes(this.puzzle.solution[cell])),
    );
  }

  /** Notes a digit in a box where it has two places. */
  notePairs() {
    const grid = this.pencil();
    const box = this.map.houses[this.random(this.map.size)];
    for (const digit of range(this.map.size).map((index) => index + 1))
      if (grid.places(box, digit).length === 2)
        for (const cell of grid.places(box, digit)) this.write(cell, digit, true);
  }

  /** Reads one step to its end, has it judged, and takes it. Returns whether it filled a cell. */
  followStep(route) {
    const { session } = this;
    const pages = [];
    for (; /^Tell me more|^Go on/.test(session.message.main.label); route.taps++) {
      if (session.message.main.label === "Go on") pages.push(session.message.text);
      session.message.main.follow();
    }
    const text = [...pages, session.message.text].join(" ");
    const grid = this.pencil();
    const { notes, noteStyles } = session.picture();
    for (const [cell, { recalled = 0 }] of noteStyles)
      assert.equal(
        notes[cell] & ~recalled,
        grid.marks[cell].reduce((mask, d) => mask | (1 << (d - 1)), 0),
        text,
      );
    const { placement, removals } = judge(grid, text);
    const expected = this.digits;
    if (placement) expected[placement[0]] = placement[1];
    const shown = new Set([...this.memories.at(-1).shown, ...removals.map(String)]);
    this.move(() => session.message.main.follow(), { shown });
    assert.deepEqual(this.digits, expected);
    route.texts.push(text);
    route.taps++;
    return placement !== undefined;
  }

  /** Follows hints to the next digit, unless they lose patience on the way. */
  askForHint(isPatient) {
    const { session } = this;
    const route = { texts: [], taps: 1 };
    session.advanceHint();
    if (session.message.text.startsWith("No known technique")) {
      this.reveals++;
      return this.move(() => session.message.main.follow());
    }
    while (!this.followStep(route)) if (!isPatient && !this.random(6)) return session.settle();
    this.routes.push(route);
  }

  /** A wrong digit, new or brought back by an undo, is the first thing that a hint tells of. */
  mendSlip() {
    if (this.digits.every((digit, cell) => !digit || digit === this.puzzle.solution[cell])) return;
    this.session.advanceHint();
    assert.match(this.session.message.text, /^One entry is wrong/);
    this.move(() => this.session.message.main.follow());
  }

  solve() {
    while (this.digits.includes(0)) {
      const cell = this.pick(
        range(this.digits.length).filter((c) => !this.session.game.grid.digits[c]),
      );
      if (this.style === "full notes" && (!this.memories.at(-1).isListed || !this.random(10)))
        this.fillInNotes();
      if (this.style === "partial notes" && !this.random(2)) this.notePairs();
      if (this.random(100) < this.boldness * 100) this.write(cell, this.puzzle.solution[cell]);
      else if (!this.random(8)) for (let count = 1 + this.random(3); count; count--) this.undo();
      else if (!this.random(20)) this.write(cell, (this.puzzle.solution[cell] % this.map.size) + 1);
      else this.askForHint(false);
      this.mendSlip();
    }
    assert.deepEqual(this.digits, this.puzzle.solution);
  }
}
