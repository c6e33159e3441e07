"use strict";
/* Turning keys into actions. */
/* exported Keys */

/** Within this many milliseconds, 1 and then 2 is 12. */
const SECOND_FIGURE_WAIT = 1200;

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

class Keys {
  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.session = session;
    this.board = board;
    this.symbols = session.puzzle.symbols.map((symbol) => symbol.toUpperCase());
    /** The figure that a second may extend, with the moves that there were before it. */
    this.first = { figure: "", cell: -1, time: 0, moves: 0 };
  }

  /** The keys that fill a cell: a range of figures, or each letter. */
  describe() {
    const { order, symbols } = this.session.puzzle;
    if (!symbols.some((symbol, index) => /[\p{L}\d]/u.test(symbol) && symbol !== `${index + 1}`))
      return `1–${symbols.length}`;
    return order.map((digit) => symbols[digit - 1]).join(" ");
  }

  /**
   * The character meant. Shift makes signs of the figure keys, or on some layouts the other way.
   * @param {KeyboardEvent} event
   */
  characterOf(event) {
    const key = event.key.toUpperCase();
    const figure = /^Digit(\d)$/.exec(event.code)?.[1];
    if (figure && !this.symbols.includes(key))
      return { typed: figure, isShifted: event.shiftKey && key !== figure };
    return { typed: key, isShifted: event.shiftKey && !figure };
  }

  /**
   * Figures serve for symbols that a keyboard lacks, unless some symbols are figures themselves.
   * @param {string} typed
   */
  digitOf(typed) {
    if (this.symbols.includes(typed) || this.symbols.includes("1"))
      return this.symbols.indexOf(typed) + 1;
    return (/^\d+$/.test(typed) && this.session.puzzle.order[Number(typed) - 1]) || 0;
  }

  /**
   * With Shift each figure stands alone, so that notes can be typed in a run.
   * @param {KeyboardEvent} event
   * @param {Keys["first"]} first
   */
  readSymbol(event, first) {
    const { session } = this;
    const { typed, isShifted } = this.characterOf(event);
    const isSecond =
      first.figure &&
      !isShifted &&
      first.cell === session.selected &&
      event.timeStamp - first.time < SECOND_FIGURE_WAIT;
    const whole = isSecond ? this.digitOf(first.figure + typed) : 0;
    const digit = whole || this.digitOf(typed);
    if (!digit) return typed === "0" ? () => session.erase() : undefined;
    return () => {
      if (whole && session.game.past.length > first.moves) session.game.undo();
      this.first = {
        figure: whole || isShifted ? "" : typed,
        cell: session.selected,
        time: event.timeStamp,
        moves: session.game.past.length,
      };
      session.enter(digit, isShifted);
    };
  }

  /**
   * @param {[number, number]} direction
   * @param {number} distance
   */
  move(direction, distance) {
    for (let step = 0; step < distance; step++)
      this.session.selected = this.board.neighbour(this.session.selected, ...direction);
  }

  /**
   * What the key asks for, if anything.
   * @param {KeyboardEvent} event
   * @returns {(() => unknown) | undefined}
   */
  read(event) {
    const { session, first } = this;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const undo = () => session.undo();
    const redo = () => session.redo();
    if (event.altKey || key === "Shift") return undefined;
    this.first = { ...first, figure: "" };
    if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[key];
    const isOn = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.matches(selector);
    // A long message is scrolled with the arrows.
    if (key in DIRECTIONS) return isOn("#text") ? undefined : () => this.move(DIRECTIONS[key], 1);
    const toggleNotes = () => (session.isNoting = !session.isNoting);
    /** @type {Record<string, (() => unknown) | undefined>} */
    const actions = {
      Home: () => this.move(DIRECTIONS.ArrowLeft, session.puzzle.side),
      End: () => this.move(DIRECTIONS.ArrowRight, session.puzzle.side),
      Backspace: () => session.erase(),
      Delete: () => session.erase(),
      " ": isOn("button, summary, a") ? undefined : toggleNotes,
      n: toggleNotes,
      "?": () => session.advanceHint(),
      h: () => session.advanceHint(),
    };
    return this.readSymbol(event, first) ?? actions[key];
  }
}
