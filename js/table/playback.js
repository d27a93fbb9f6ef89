// Decides what the table shows, and when: the game as it unfolds, moves that wait, or a preview.

import { cardNames, carried, pileName, unpackPiles, unpackTransfers } from "../cards/piles.js";
/** @import {Mark} from "../contract.js" */
/** @import {Piles, Snapshot, Transfer, View} from "../types.js" */
/** @typedef {{piles: Piles, wait: number, moved?: string[]}} Frame `wait` ms after the one before. */
import { prefersStillness } from "../dom.js";
import { paragraph, say, sayCount } from "../language.js";
import { celebrate, deal } from "./animations.js";

const QUICK_MS = 65;
const BEFORE_AUTOPLAY_MS = 150;
const AFTER_DEAL_MS = 700;
// With more scripted moves than this still to show, the table skips to the end.
const LONGEST_BACKLOG = 80;
// What arrives this soon after a skip is the rest of the same flood.
const FLOOD_MS = 400;

export class Playback {
  /** A position that is shown in place of the game. @type {{mark: Mark | null} | null} */
  preview = null;
  /** @type {Frame[]} */
  #frames = [];
  /** @type {Animation[]} */
  #animations = [];
  /** Whether the table shows a move that Python has yet to confirm. */
  isAhead = false;
  /** The cards of the last move that a frame showed. @type {string[]} */
  #moved = [];
  #winToCelebrate = false;
  #shownAt = -Infinity;
  #skippedAt = -Infinity;
  #timer = 0;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.signal.addEventListener("abort", () => this.#stop());
  }

  /** Whether the table shows the game as it stands. */
  get isCurrent() {
    return !this.#frames.length && !this.preview;
  }

  /** The cards of the last move that the table shows. */
  get lastMoved() {
    if (this.preview || this.isAhead) return [];
    return this.#frames.length ? this.#moved : (this.#view.snapshot.lastMove?.cards ?? []);
  }

  /** @param {Snapshot} previous @param {boolean} own Whether it answers this view's command. */
  follow(previous, own) {
    const { snapshot, queue, table } = this.#view;
    if (snapshot.version === previous.version) {
      if (this.isAhead && own) this.showGame();
      return;
    }
    if (own || this.preview || this.isAhead) this.#stop();
    this.preview = null;
    this.isAhead = false;
    if (!this.#frames.length) this.#moved = previous.lastMove?.cards ?? [];
    this.#stopAnimations();

    const isMidLesson = snapshot.lesson && snapshot.lesson.step < snapshot.lesson.steps;
    const isNewDeal = snapshot.round !== previous.round;
    const tail = unpackTransfers(snapshot.transfers);
    const fresh = snapshot.transferCount - previous.transferCount;
    const transfers = fresh ? tail.slice(-fresh) : [];
    const { start, frames } = this.#framesFor(transfers, own);
    const isOwnWin = snapshot.status === "won" && !snapshot.isInTheStudy && !snapshot.editor;
    this.#winToCelebrate = isOwnWin && frames.length > 0 && !isMidLesson;
    this.#view.announce(isNewDeal ? say("New cards are laid out.") : narrate(transfers, frames));

    if (queue.isDrawn) return this.showGame();
    if (isNewDeal) this.#stop();
    const backlog = [...this.#frames, ...frames].filter(({ wait }) => wait > BEFORE_AUTOPLAY_MS);
    const hasGap = !isNewDeal && fresh > tail.length;
    const isFlood = !own && performance.now() - this.#skippedAt < FLOOD_MS;
    if (hasGap || isFlood || backlog.length > LONGEST_BACKLOG) {
      this.#skippedAt = performance.now();
      this.showGame();
      return;
    }
    if (isNewDeal) {
      this.#moved = [];
      table.atOnce(() => table.draw(start));
      this.#animations = deal(table);
      this.#shownAt = performance.now();
      if (frames[0]?.wait) frames[0].wait += AFTER_DEAL_MS;
    }
    if (!frames.length) frames.push({ piles: start, wait: 0 });
    this.#frames.push(...frames);
    this.#play();
  }

  /** Input never waits for an animation. */
  catchUp() {
    this.#stopAnimations();
    if (!this.isCurrent) this.showGame();
  }

  /** Drop everything but the game as Python last gave it, and the moves that wait for it. */
  showGame() {
    const { queue, snapshot, table } = this.#view;
    this.#stop();
    this.preview = null;
    this.isAhead = queue.isDrawn;
    table.draw(queue.applied(unpackPiles(snapshot.piles)));
    this.#play();
  }

  /** @param {Piles} piles @param {Mark | null} mark @param {Transfer[]} [transfers] */
  showPreview(piles, mark, transfers = []) {
    this.#stop();
    this.preview = { mark };
    this.#frames = [{ piles, wait: 0 }];
    let next = piles;
    for (const { from, to, count } of transfers) {
      next = carried(next, from, to, count);
      this.#frames.push({ piles: next, wait: this.#frames.length > 1 ? 500 : 900 });
    }
    this.#play();
  }

  /** Works backwards from the snapshot, so the last frame is always right.
   * @param {Transfer[]} transfers @param {boolean} own */
  #framesFor(transfers, own) {
    const { piles, options } = this.#view.snapshot;
    const pace = own ? QUICK_MS : options.move_delay * 1000;
    const quick = prefersStillness() ? 0 : Math.min(pace, QUICK_MS);
    /** @type {Frame[]} */
    const frames = [];
    let start = unpackPiles(piles);
    for (const [index, { kind, from, to, count }] of [...transfers.entries()].reverse()) {
      let wait = kind === "m" && !own ? pace : quick;
      if (kind === "a" && transfers[index - 1]?.kind === "m" && quick) wait = BEFORE_AUTOPLAY_MS;
      if (index === 0) wait = own ? 0 : pace;
      const moved = { m: start[to].slice(-count), u: [] }[kind];
      frames.unshift({ piles: start, wait, moved });
      start = carried(start, to, from, count);
    }
    return { start, frames };
  }

  #play() {
    clearTimeout(this.#timer);
    const { table } = this.#view;
    let due = null;
    while (this.#frames.length && this.#shownAt + this.#frames[0].wait <= performance.now()) {
      due = /** @type {Frame} */ (this.#frames.shift());
      this.#moved = due.moved ?? this.#moved;
      this.#shownAt = performance.now();
    }
    if (due) table.draw(due.piles);
    if (this.#frames.length) {
      const wait = this.#shownAt + this.#frames[0].wait - performance.now();
      this.#timer = setTimeout(() => this.#play(), wait);
    } else if (this.#winToCelebrate) {
      this.#winToCelebrate = false;
      this.#animations = celebrate(table);
    }
    this.#view.redraw();
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#frames = [];
    this.#stopAnimations();
  }

  #stopAnimations() {
    for (const animation of this.#animations.splice(0)) animation.cancel();
  }
}

/** The last move in words. @param {Transfer[]} transfers @param {Frame[]} frames */
function narrate(transfers, frames) {
  const last = transfers.findLastIndex(({ kind }) => kind !== "a");
  if (last < 0) return "";
  const { kind, to, count } = transfers[last];
  const move = { cards: cardNames(frames[last].piles[to].slice(-count)), pile: pileName(to) };
  const automatic = transfers.length - 1 - last;
  return paragraph(
    kind === "u" ? say("Undone: {cards} to {pile}.", move) : say("{cards} to {pile}.", move),
    automatic > 0 && sayCount("{count} card went home.", "{count} cards went home.", automatic),
  );
}
