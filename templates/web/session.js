"use strict";
/* One reader at one puzzle: what is selected, what is saved, and what each action does. */
/* global Game, Hint, SAVE_FORMAT, Teller, digitsOf, fill, findRoute, formatTime, loadGame,
   resultOf, storage */
/* exported Session */

/**
 * @typedef {{ label: string, follow: () => void }} Choice
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [aside] in small type
 * @property {Choice} [main] the usual way on
 * @property {Choice} [other] kept apart from it, so that a double tap never takes both
 * @property {Entry} [next] a puzzle to go on to
 */

/** What a reload keeps besides the game. */
const SWITCHES = /** @type {const} */ (["isPaused", "isNoting", "isZoomed", "wasHelped"]);

class Session {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.words = puzzle.words;
    this.game = new Game(puzzle);
    this.teller = new Teller(puzzle);
    this.selected = this.game.openCells[0] ?? 0;
    this.isPaused = this.isNoting = this.isZoomed = this.wasHelped = false;
    this.showsSolution = false;
    /** @type {Result | null} */
    this.result = null;
    /** The wrong digits that a check has pointed out, by cell. @type {Map<number, number>} */
    this.flagged = new Map();
    /** @type {Hint | null} */
    this.hint = null;
    /** @type {Message | null} */
    this.message = null;
    /** The saved text as this page last read or wrote it. @type {string | null} */
    this.stored = null;
    this.isRemembered = true;
    this.load();
  }

  load() {
    const saved = loadGame(this.puzzle);
    this.stored = storage.read(this.puzzle.key);
    this.game.restore(saved);
    this.result = resultOf(saved);
    if (this.game.cells.includes(saved?.selected)) this.selected = saved.selected;
    for (const name of SWITCHES) this[name] = saved?.[name] === true;
    this.isPaused &&= this.puzzle.isTimed;
    this.settle();
  }

  /** Follows another page that has played on: a second tab, or a later visit in this one. */
  catchUp() {
    const stored = storage.read(this.puzzle.key);
    if (stored !== null && stored !== this.stored) this.load();
  }

  /** Never writes over a game that this page has not seen. */
  save() {
    const { key } = this.puzzle;
    this.catchUp();
    this.isRemembered = storage.save(key, {
      format: SAVE_FORMAT,
      ...this.game.save(),
      ...Object.fromEntries(SWITCHES.map((name) => [name, this[name]])),
      selected: this.selected,
      result: this.result,
    });
    this.stored = storage.read(key);
  }

  /** After a move: help that was showing is out of date. */
  settle() {
    const { game } = this;
    this.hint = null;
    this.showsSolution = false;
    this.message = game.isFull ? { text: this.words.not_solved } : null;
    if (!game.isSolved) return;
    game.clock.run(false);
    // A solved game is finished. Only "Start again" leads out of it, and keeps the result.
    game.past = [];
    game.future = [];
    this.result ??= { seconds: game.clock.seconds, wasHelped: this.wasHelped };
    this.congratulate();
  }

  congratulate() {
    const { game, puzzle, teller } = this;
    const time = formatTime(game.clock.seconds);
    const answers = puzzle.answers.map(({ phrase, cells, separator }) => {
      const symbols = cells.map((cell) => teller.digit(game.grid.digits[cell]));
      return fill(phrase, { answer: symbols.join(separator) });
    });
    const praise = teller.say(puzzle.isTimed ? "solved" : "solved_untimed", { time });
    this.message = {
      text: teller.join(praise, ...answers, puzzle.note),
      next: puzzle.others.find((other) => !resultOf(loadGame(other))),
    };
  }

  /** @param {() => void} move */
  play(move) {
    if (!this.showsSolution && !this.game.isSolved) move();
    this.settle();
  }

  /**
   * @param {number} digit
   * @param {boolean} otherMode a note while entering, or an entry while noting
   */
  enter(digit, otherMode = false) {
    this.play(() => {
      if (this.isNoting === otherMode) this.game.enter([this.selected], digit);
      else this.game.toggleNote(this.selected, digit);
    });
  }

  erase() {
    this.play(() => this.game.erase(this.selected));
  }

  undo() {
    this.play(() => (this.selected = this.game.undo() ?? this.selected));
  }

  redo() {
    this.play(() => (this.selected = this.game.redo() ?? this.selected));
  }

  pencilIn() {
    this.play(() => this.game.pencilIn());
  }

  /**
   * @param {string} question
   * @param {() => void} follow
   */
  ask(question, follow) {
    this.settle();
    this.message = {
      text: question,
      main: { label: this.words.cancel, follow: () => this.settle() },
      other: { label: this.words.yes, follow },
    };
  }

  restart() {
    const { game, words } = this;
    if (!game.isStarted) return this.settle();
    this.ask(words.ask_restart, () => {
      game.restart();
      this.flagged.clear();
      this.settle();
      this.message = {
        text: words.restarted,
        main: { label: words.undo, follow: () => this.undo() },
      };
    });
  }

  toggleSolution() {
    const { words } = this;
    if (this.showsSolution || this.game.isSolved) return this.settle();
    this.ask(words.ask_solution, () => {
      this.showsSolution = this.wasHelped = true;
      this.message = {
        text: words.solution_shown,
        main: { label: words.carry_on, follow: () => this.settle() },
      };
    });
  }

  /** Points out wrong entries, and returns whether there are any. */
  check() {
    const { game, words } = this;
    const mistakes = game.mistakes();
    this.settle();
    this.flagged = new Map(mistakes.map((cell) => [cell, game.grid.digits[cell]]));
    if (mistakes.length) {
      const count = mistakes.length;
      this.selected = mistakes[0];
      this.wasHelped = true;
      this.message = {
        text: fill(count === 1 ? words.mistake : words.mistakes, { count }),
        main: { label: words.erase, follow: () => this.play(() => game.enter(mistakes, 0)) },
      };
    } else if (!game.isSolved) {
      this.message = { text: words.no_mistakes };
    }
    return mistakes.length > 0;
  }

  /** The next hint, or more of the one that is showing. Mistakes come first. */
  advanceHint() {
    const { solution } = this.puzzle;
    if (!solution || this.game.isSolved) return;
    if (this.hint) return this.message?.main?.follow();
    if (this.check()) return;
    this.wasHelped = true;
    const route = findRoute(this.game);
    if (route) this.showHint(new Hint(this.game, this.teller, route, 0));
    else this.offerCell(solution);
  }

  /** @param {Hint} hint */
  showHint(hint) {
    const { words, game, teller } = this;
    const { route, index } = hint;
    const { placement, removals } = hint.deduction;
    const turn = (/** @type {number} */ pages) => () => {
      hint.page += pages;
      this.showHint(hint);
    };
    const apply = () => {
      if (placement) return this.play(() => game.enter([placement[0]], placement[1]));
      game.strike(removals);
      this.showHint(new Hint(game, teller, route, index + 1));
    };
    const [name, row, column] = /r(\d+)c(\d+)/.exec(hint.text) ?? [];
    const aside = [
      route.length > 1 && fill(words.step_count, { number: index + 1, count: route.length }),
      hint.isReason && hint.explanation.technique,
      name && fill(words.cell_key, { name, row, column }),
    ];
    if (hint.isAtEnd && placement) this.selected = placement[0];
    this.hint = hint;
    this.message = {
      text: hint.text,
      aside: aside.filter(Boolean).join(" · "),
      main: hint.isAtEnd
        ? { label: placement ? words.fill_in : words.next_step, follow: apply }
        : { label: hint.isReason ? words.go_on : words.more, follow: turn(1) },
      other: hint.pages[hint.page - 1]?.isReason
        ? { label: words.back, follow: turn(-1) }
        : undefined,
    };
  }

  /**
   * When nothing else helps: the empty cell with the fewest candidates.
   * @param {number[]} solution
   */
  offerCell(solution) {
    const { game, words } = this;
    const counts = game.position().candidates.map((mask) => digitsOf(mask).length || Infinity);
    const cell = counts.indexOf(Math.min(...counts));
    const follow = () => this.play(() => game.enter([cell], solution[cell]));
    this.selected = cell;
    this.message = { text: words.no_step, main: { label: words.fill_in, follow } };
  }

  /** @returns {Picture} */
  picture() {
    const { game, selected, showsSolution } = this;
    const digits = (showsSolution && this.puzzle.solution) || game.grid.digits;
    const where = (/** @type {(cell: number) => unknown} */ holds) =>
      new Set(game.cells.filter(holds));
    const picture = {
      digits,
      notes: game.grid.notes,
      noteStyles: new Map(),
      links: [],
      selected,
      focus: [selected],
      marks: {
        peer: new Set(game.rules.peers[selected]),
        twin: where((cell) => digits[cell] && digits[cell] === digits[selected]),
        clash: game.rules.clashes(digits),
        mistake: where((cell) => this.flagged.get(cell) === digits[cell]),
        area: new Set(),
        pattern: new Set(),
        target: new Set(),
      },
    };
    this.hint?.draw(picture);
    return picture;
  }
}
