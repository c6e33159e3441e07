"use strict";
/* One leg of a route as the reader is shown it, a page at a time: where to look, which technique,
 * and then the reasoning, in pieces that leave the grid in view. */
/* global digitBit */
/* exported Hint */

/** The characters of text that fit under the grid on a small phone. */
const PAGE_LENGTH = 190;

/** @typedef {Passage & { isReason?: boolean }} HintPage */

class Hint {
  /**
   * @param {Game} game
   * @param {Teller} teller
   * @param {Leg[]} route
   * @param {number} index of the leg
   */
  constructor(game, teller, route, index) {
    const { deduction, position } = route[index];
    this.game = game;
    this.route = route;
    this.index = index;
    this.deduction = deduction;
    this.candidates = position.candidates;
    this.explanation = deduction.explain(teller);
    this.recalled = this.recall();
    const { looks } = this.explanation;
    const { notes } = game.grid;
    const isNoted =
      !deduction.placement &&
      deduction.removals.every(([cell, digit]) => notes[cell] && !(notes[cell] & digitBit(digit)));
    /** @type {HintPage[]} */
    this.pages = [...looks.map((text) => ({ text })), ...this.listReasons(teller)];
    // A reader who has asked for one step's reasoning wants the rest, up to the digit.
    this.page = !deduction.placement && (index > 0 || isNoted) ? looks.length : 0;
  }

  /** For a digit: the candidates that it needs gone, and that no entry rules out. */
  recall() {
    const { rules, grid } = this.game;
    const unseen = rules.unseen(grid.digits);
    const needs = (this.deduction.placement && this.explanation.needs) || [];
    return needs
      .map(([cell, mask]) => [cell, mask & unseen[cell] & ~this.candidates[cell]])
      .filter(([, mask]) => mask);
  }

  /** @param {Teller} teller */
  listReasons(teller) {
    const recall = this.recalled.length > 0 && teller.words.recalled;
    const outcome = { text: teller.join(recall, teller.outcome(this.deduction)) };
    /** @type {HintPage[]} */
    const pages = [];
    for (const passage of /** @type {Passage[]} */ ([...this.explanation.passages, outcome])) {
      const last = pages[pages.length - 1];
      const text = teller.join(last?.text, passage.text);
      if (last && !passage.links && text.length <= PAGE_LENGTH)
        Object.assign(last, passage, { text });
      else pages.push({ ...passage, isReason: true });
    }
    return pages;
  }

  get text() {
    return this.pages[this.page].text;
  }

  get isReason() {
    return this.pages[this.page].isReason === true;
  }

  get isAtEnd() {
    return this.page === this.pages.length - 1;
  }

  /** The links that have been told since the chain last supposed something. */
  links() {
    const links = this.pages.slice(0, this.page + 1).flatMap((page) => page.links ?? []);
    return links.slice(links.map(({ from }) => from).lastIndexOf(undefined));
  }

  /**
   * Lays the page over a picture. The reasoning speaks of candidates, so the cells concerned show
   * theirs in place of the reader's notes.
   * @param {Picture} picture
   */
  draw(picture) {
    const { area, pattern = [], named = [] } = this.explanation;
    const { placement, removals } = this.deduction;
    const page = this.pages[this.page];
    const links = this.links();
    const isChain = this.pages.some((each) => each.links);
    picture.marks.peer = picture.marks.twin = new Set();
    picture.marks.area = new Set(isChain && this.isReason ? [] : area);
    picture.focus = area;
    if (!this.isReason) return;

    const linked = (page.links ?? []).map(({ candidate: [cell] }) => cell);
    const spoken = [...linked, ...(page.pattern ?? (linked.length ? [] : pattern))];
    const changed = this.isAtEnd ? (placement ? [placement] : removals).map(([cell]) => cell) : [];
    /** @type {(style: string, cell: number, mask: number) => void} */
    const mark = (style, cell, mask) => {
      const styles = picture.noteStyles.get(cell) ?? {};
      styles[style] |= mask;
      picture.noteStyles.set(cell, styles);
      picture.notes[cell] = this.candidates[cell] | styles.recalled;
    };
    picture.notes = [...picture.notes];
    picture.marks.pattern = new Set(spoken);
    picture.focus = [...changed, ...spoken];
    picture.links = links;
    for (const cell of pattern) mark("named", cell, 0);
    for (const [cell, mask] of isChain ? [] : named) mark("named", cell, mask);
    for (const { candidate, isOn } of links)
      mark(isOn ? "on" : "off", candidate[0], digitBit(candidate[1]));
    if (!this.isAtEnd) return;
    if (placement) picture.marks.target = new Set(changed);
    for (const [cell, digit] of removals) mark("struck", cell, digitBit(digit));
    for (const [cell, mask] of this.recalled) mark("recalled", cell, mask);
  }
}
