"use strict";
/* Sentences about the reader's own grid, from the phrases that words/steps/ uses for printed ones. */
/* global digitBit, digitsOf, fill */
/* exported Teller */

class Teller {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.words = puzzle.words;
  }

  /**
   * @param {string} name
   * @param {Record<string, string | number>} values
   */
  say(name, values) {
    return fill(this.words[name], values);
  }

  /** @param {(string | false | undefined)[]} sentences */
  join(...sentences) {
    return sentences.filter(Boolean).join(this.words["steps.between_sentences"]);
  }

  /**
   * @param {string[]} items
   * @param {"last" | "last_choice"} [last] "and", or "or"
   */
  list(items, last = "last") {
    const most = items.slice(0, -1).join(this.words["common.list.between"]);
    return (most && most + this.words[`common.list.${last}`]) + items[items.length - 1];
  }

  /** @param {number} cell */
  cell(cell) {
    const [row, column] = this.puzzle.positions[cell];
    return `r${row + 1}c${column + 1}`;
  }

  /** @param {number[]} cells */
  cells(cells) {
    return this.list(cells.map((cell) => this.cell(cell)));
  }

  /** @param {number} digit */
  digit(digit) {
    return this.puzzle.symbols[digit - 1];
  }

  /** @param {number} mask */
  symbols(mask) {
    return digitsOf(mask).map((digit) => this.digit(digit));
  }

  /**
   * The values for {cell} and {digit}.
   * @param {Candidate} candidate
   */
  about([cell, digit]) {
    return { cell: this.cell(cell), digit: this.digit(digit) };
  }

  /**
   * The two hints that come before a step's reasoning.
   * @param {string} technique its name for readers
   * @param {string} where
   * @param {number} [digit] to look at there
   */
  looks(technique, where, digit) {
    const values = { technique, where, digits: digit ? this.digit(digit) : "" };
    return ["where", digit ? "digits" : "area"].map((key) => this.say(`steps.look.${key}`, values));
  }

  /**
   * "Place 5 in r1c2." or "Remove 3 and 4 from r1c1; 9 from r2c2."
   * @param {Outcome} outcome
   */
  outcome({ placement, removals }) {
    if (placement) return this.say("steps.outcome.place", this.about(placement));
    const lost = this.puzzle.givens.map(() => 0);
    for (const [cell, digit] of removals) lost[cell] |= digitBit(digit);
    const clauses = [...new Set(lost.filter(Boolean))].map((mask) =>
      this.say("steps.outcome.removal", {
        digits: this.list(this.symbols(mask)),
        cells: this.cells([...lost.keys()].filter((cell) => lost[cell] === mask)),
      }),
    );
    return this.say("steps.outcome.remove", {
      removals: clauses.join(this.words["steps.between_clauses"]),
    });
  }
}
