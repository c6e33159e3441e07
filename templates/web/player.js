"use strict";
/* The page: builds its controls, passes events to the session, and shows the result. */
/* global Board, Keys, Session, byId, element, formatTime, offerThemes, pageData */

const CLASSIC_SIDE = 9;
const TICK_MILLISECONDS = 250;

class Player {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.session = new Session(puzzle);
    this.board = new Board(byId("board"), puzzle);
    this.keyboard = new Keys(this.session, this.board);
    this.pad = puzzle.symbols.map((symbol) => element("button", "", symbol));
    if (puzzle.pictures)
      this.pad.forEach((key, index) => key.prepend(this.board.makeDigit(index + 1)));
    this.isInView = false;
    byId("pad").append(...puzzle.order.map((digit) => this.pad[digit - 1]));
    this.fitToPuzzle();
    this.listenToButtons();
    this.listenToBoard();
    this.listenToPage();
    this.draw(true);
  }

  fitToPuzzle() {
    const { side, margin, symbols, corners, constraints, solution, isTimed } = this.puzzle;
    const { style, classList } = document.body;
    style.setProperty("--side", String(side));
    style.setProperty("--margin", String(margin / 10));
    style.setProperty("--note-columns", String(Math.ceil(Math.sqrt(symbols.length))));
    style.setProperty(
      "--keys-across",
      String(Math.ceil(symbols.length / Math.ceil(symbols.length / CLASSIC_SIDE))),
    );
    classList.toggle("marked", constraints.length > 0);
    classList.toggle("cornered", Object.keys(corners).length > 0);
    classList.toggle("many-symbols", symbols.length > CLASSIC_SIDE);
    classList.toggle("long-symbols", symbols.includes("10"));
    for (const part of document.querySelectorAll(".symbol-keys"))
      part.textContent = this.keyboard.describe();
    const has = { solution, clock: isTimed, zoom: side > CLASSIC_SIDE || constraints.length > 0 };
    for (const [need, isMet] of Object.entries(has))
      for (const part of isMet ? [] : document.querySelectorAll(`[data-needs=${need}]`))
        part.remove();
  }

  listenToButtons() {
    const { session } = this;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      notes: () => (session.isNoting = !session.isNoting),
      erase: () => session.erase(),
      undo: () => session.undo(),
      redo: () => session.redo(),
      check: () => session.check(),
      hint: () => session.advanceHint(),
      more: () => session.message?.main?.follow(),
      other: () => session.message?.other?.follow(),
      zoom: () => (session.isZoomed = !session.isZoomed),
      pencil: () => session.pencilIn(),
      solution: () => session.toggleSolution(),
      restart: () => session.restart(),
      print: () => print(),
    };
    for (const [id, action] of Object.entries(actions))
      document.getElementById(id)?.addEventListener("click", () => this.perform(action));
    this.pad.forEach((key, index) =>
      key.addEventListener("click", () => this.perform(() => session.enter(index + 1))),
    );
    for (const id of ["pause", "resume"])
      document.getElementById(id)?.addEventListener("click", () => this.togglePause());
    // A click on a control leaves the keyboard in the grid.
    document.addEventListener("mousedown", (event) => {
      if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
    });
  }

  listenToBoard() {
    const { session } = this;
    this.board.cells.forEach((view, cell) => {
      const select = () => {
        if (session.selected === cell) return;
        session.catchUp();
        session.selected = cell;
        session.save();
        this.draw(false);
      };
      view.addEventListener("focus", select);
      // Screen readers click without moving the focus.
      view.addEventListener("click", select);
    });
  }

  listenToPage() {
    const { session } = this;
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") return this.togglePause();
      if (session.isPaused) return;
      const action = this.keyboard.read(event);
      if (!action) return;
      event.preventDefault();
      this.perform(action);
      this.focusGrid();
    });
    const keep = () => {
      session.save();
      this.draw(false);
    };
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
    for (const type of ["pageshow", "storage"])
      addEventListener(type, () => {
        session.catchUp();
        this.draw(false);
      });
    // In a frame, this also sees the page around it scroll.
    new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      keep();
    }).observe(byId("stage"));
    if (this.puzzle.isTimed) setInterval(() => this.showTime(), TICK_MILLISECONDS);
  }

  focusGrid() {
    this.board.cells[this.session.selected].focus({ preventScroll: true });
  }

  togglePause() {
    const { session } = this;
    if (!this.puzzle.isTimed) return;
    this.perform(() => (session.isPaused = !session.isPaused && !session.game.isSolved));
    if (session.isPaused) byId("resume").focus({ preventScroll: true });
    else this.focusGrid();
  }

  /** @param {() => unknown} action */
  perform(action) {
    const { session } = this;
    const { selected } = session;
    const label = () => this.board.cells[selected].getAttribute("aria-label");
    const before = label();
    const focused = document.activeElement;
    session.catchUp();
    action();
    session.save();
    this.draw(true);
    // Screen readers speak a cell when the focus comes to it, but not when it changes there.
    if (session.selected === selected && label() !== before) byId("spoken").textContent = label();
    // The focus must not be left on a button that has gone, or on a cell that is no longer chosen.
    if (focused?.matches("[hidden], .cell")) this.focusGrid();
  }

  showTime() {
    const clock = document.getElementById("clock");
    const time = formatTime(this.session.game.clock.seconds);
    if (clock && clock.textContent !== time) clock.textContent = time;
  }

  /** The message takes the place of the rules, so that nothing else moves. */
  showMessage() {
    const { message, isRemembered } = this.session;
    byId("message").classList.toggle("open", message !== null);
    byId("rules").hidden = message !== null;
    byId("forgetful").hidden = isRemembered;
    byId("aside").textContent = message?.aside ?? "";
    if (byId("words").textContent !== (message?.text ?? "")) {
      byId("words").textContent = message?.text ?? "";
      byId("text").scrollTop = 0;
    }
    for (const [id, choice] of Object.entries({ more: message?.main, other: message?.other })) {
      byId(id).textContent = choice?.label ?? "";
      byId(id).hidden = !choice;
    }
    byId("next").hidden = !message?.next;
    if (message?.next) byId("next").setAttribute("href", message.next.address);
  }

  showControls() {
    const { game, isNoting, isZoomed, showsSolution } = this.session;
    const pressed = { notes: isNoting, solution: showsSolution, zoom: isZoomed };
    const disabled = { undo: !game.past.length, redo: !game.future.length, pause: game.isSolved };
    for (const [state, buttons] of Object.entries({ pressed, disabled }))
      for (const [id, is] of Object.entries(buttons))
        document.getElementById(id)?.setAttribute(`aria-${state}`, String(is));
    const each = game.cells.length / this.pad.length;
    this.pad.forEach((key, index) =>
      key.classList.toggle(
        "spent",
        game.grid.digits.filter((digit) => digit === index + 1).length >= each,
      ),
    );
  }

  /** @param {boolean} mayScroll false while a finger may be on the board */
  draw(mayScroll) {
    const { session } = this;
    const { isPaused, game } = session;
    const picture = session.picture();
    game.clock.run(!isPaused && !game.isSolved && !document.hidden && this.isInView);
    const states = {
      paused: isPaused,
      solved: game.isSolved,
      noting: session.isNoting,
      hinting: session.hint !== null,
      zoomed: session.isZoomed,
    };
    for (const [name, is] of Object.entries(states)) document.body.classList.toggle(name, is);
    byId("curtain").hidden = !isPaused;
    byId("controls").inert = byId("extras").inert = isPaused;
    this.board.show(picture);
    if (mayScroll && session.isZoomed) this.board.reveal(picture.focus);
    this.showControls();
    this.showMessage();
    this.showTime();
  }
}

offerThemes();
new Player(pageData());
