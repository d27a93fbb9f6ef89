// What the player has done that Python has yet to answer, as it does while a cell runs.

/** @import {Piles, View} from "../types.js" */
/**
 * @typedef {object} Intent
 * @property {string} words
 * @property {string} [card] The card that was moved, where the player named one.
 * @property {{from: string, to: string}} [way] Its piles, if it is to be drawn there meanwhile.
 * @property {number} [move] The move of the tree that it goes to.
 */
import { carried, locate } from "../cards/piles.js";
import { say, sayAs, sayCount, withCommas } from "../language.js";

const MOST_LISTED = 6;

/** For a command that moves no card by name. @param {string} type @returns {Intent} */
export function plainIntent(type) {
  const words = {
    undo: sayAs("queued", "undo"),
    redo: sayAs("queued", "redo"),
    forward: sayAs("queued", "redo"),
    restart: sayAs("queued", "restart"),
    new_game: sayAs("queued", "new game"),
    pause: sayAs("queued", "pause"),
    finish: sayAs("queued", "finish"),
  }[type];
  return { words: words ?? say("a button's command") };
}

export class Queue {
  /** @type {(Intent & {command: number, type: string})[]} */
  #entries = [];
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** Whether the table shows a move that Python has yet to confirm. */
  get isDrawn() {
    return this.#moves.some(({ way }) => way);
  }

  /** The latest command that is still unanswered. @returns {(Intent & {command: number}) | undefined} */
  get last() {
    return this.#waiting.at(-1);
  }

  /** Whether such a command is still unanswered. @param {string} type */
  has(type) {
    return this.#waiting.some((entry) => entry.type === type);
  }

  get cards() {
    return this.#moves.flatMap(({ card }) => card ?? []);
  }

  /** The latest in words, oldest first. */
  get words() {
    const all = this.#waiting.map(({ words }) => words);
    const earlier = all.length - MOST_LISTED;
    if (earlier <= 1) return withCommas(all);
    const left = sayCount("{count} earlier", "{count} earlier", earlier);
    return withCommas([left, ...all.slice(earlier)]);
  }

  /** @param {number} command @param {string} type @param {Intent} intent */
  add(command, type, intent) {
    this.#entries = [...this.#waiting, { ...intent, command, type }];
  }

  /** A cell has changed the cards, so Python will refuse all of it. */
  clear() {
    this.#entries = [];
  }

  /** The piles as they will be if Python takes every move. @param {Piles} piles */
  applied(piles) {
    return this.#moves.reduce((before, { card = "", way }) => {
      if (!way || !before[way.from]?.includes(card)) return before;
      return carried(before, way.from, way.to, locate(before, card).cards.length);
    }, piles);
  }

  get #waiting() {
    return this.#entries.filter(({ command }) => !this.#view.link.hasHandled(command));
  }

  /** Those that no later undo takes back. */
  get #moves() {
    const kept = [];
    for (const entry of this.#waiting) {
      if (entry.type === "undo") kept.pop();
      else kept.push(entry);
    }
    return kept;
  }
}
