// Keys: a pile's name and then another's, or a cursor moved by the arrows.

/** @import {View} from "../types.js" */
import { CELLS, COLUMNS, cardName, describePile, FOUNDATIONS } from "../cards/piles.js";

export const KEYS = [
  ["1–8, a–g, h", "A column, a free cell, or home. One and then another makes a move: 3 a."],
  ["v and a count", "Between the two piles, how many cards go to an empty column: 3 v 2 8."],
  ["h, then c d h s", "Pick a foundation's card, where take-backs are allowed."],
  ["Arrows", "Move the cursor. Up reaches deeper into a column."],
  ["Enter, Space", "Pick up, and put down. Twice on a card sends it home or to a free cell."],
  ["u, r", "Undo, redo."],
  ["?, p", "Hint, pause."],
  ["Escape", "Put the cards back, or else leave the board."],
];

export class Keyboard {
  /** The pile that the arrows are on, and how many of its cards they reach. */
  cursor = { pile: COLUMNS[0], count: 1 };
  isCursorShown = false;
  /** The pick that "v" was pressed for. @type {object | null} */
  #awaitsCount = null;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const options = { signal: view.signal };
    view.root.addEventListener("keydown", (event) => this.#keyDown(event), options);
  }

  /** The card or the empty place that the cursor is on. */
  get cursorElement() {
    const { table } = this.#view;
    const card = table.piles[this.cursor.pile]?.slice(-this.cursor.count)[0];
    return table.cards.get(card) ?? table.slots.get(this.cursor.pile);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    event.stopPropagation();
    const target = /** @type {HTMLElement} */ (event.target);
    const isOnTable = target === this.#view.root;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    let used = true;
    if (key === "Escape") this.#escape(isOnTable);
    else if (target.matches("input, textarea, select") || this.#view.snapshot.menu) used = false;
    else if (event.altKey) used = false;
    else if (event.ctrlKey || event.metaKey) used = this.#shortcut(key, event.shiftKey);
    else
      used =
        this.#countKey(key) ||
        this.#command(key) ||
        this.#pileKey(key) ||
        (isOnTable && this.#cursorKey(key));
    if (used) event.preventDefault();
  }

  /** @param {boolean} isOnTable */
  #escape(isOnTable) {
    const view = this.#view;
    if (view.pointer.cancel()) return;
    if (view.selection.pick) view.selection.take(null);
    else if (view.playback.preview) view.playback.showGame();
    else if (!isOnTable && view.panels.current) view.panels.open(null);
    else view.leave();
  }

  /** @param {string} key @param {boolean} shifted */
  #shortcut(key, shifted) {
    if (key !== "z" && key !== "y") return false;
    return this.#command(key === "z" && !shifted ? "u" : "r");
  }

  /** @param {string} key */
  #command(key) {
    const view = this.#view;
    const type = { u: "undo", r: "redo", p: "pause", "?": "hint" }[key];
    if (!type) return false;
    view.pointer.cancel();
    view.selection.take(null);
    if (type === "hint") view.askForHint();
    else view.act(type);
    return true;
  }

  /** The count is one hexadecimal digit, as in notation. @param {string} key */
  #countKey(key) {
    const { selection } = this.#view;
    const { pick } = selection;
    if (!pick || !("pile" in pick)) return false;
    const isCount = this.#awaitsCount === pick && /^[1-9a-d]$/.test(key);
    if (isCount) selection.take({ pile: pick.pile, count: Number.parseInt(key, 16) });
    this.#awaitsCount = key === "v" ? pick : null;
    return isCount || key === "v";
  }

  /** @param {string} key */
  #pileKey(key) {
    const view = this.#view;
    const { selection } = view;
    const pile =
      selection.pick && "pile" in selection.pick ? selection.pick.pile : selection.held.pile;
    const awaitsSuit = pile === "h";
    if (![...COLUMNS, ...CELLS, "h"].includes(key) && !(awaitsSuit && key === "s")) return false;
    view.pointer.cancel();
    if (!view.beginInput("keys")) return true;
    if (awaitsSuit) selection.take(FOUNDATIONS.includes(`h${key}`) ? { pile: `h${key}` } : null);
    else if (!selection.pick) selection.take({ pile: key });
    else if (key === pile[0]) selection.take(null);
    else selection.placeOn(key);
    const picked = selection.held.pile;
    if (picked in view.table.piles) view.announce(describePile(view.table.piles, picked));
    else if (selection.pick && key === "h") view.announce("Foundations. Now a suit: c, d, h or s.");
    return true;
  }

  /** @param {string} key */
  #cursorKey(key) {
    const view = this.#view;
    const isPress = key === "Enter" || key === " ";
    if (!isPress && !key.startsWith("Arrow")) return false;
    view.pointer.cancel();
    if (!view.beginInput("keys")) return true;
    if (!(this.cursor.pile in view.table.piles)) this.cursor = { pile: COLUMNS[0], count: 1 };
    this.isCursorShown = true;
    if (isPress) this.#press();
    else this.#steer(key);
    view.redraw();
    return true;
  }

  #press() {
    const { selection, table } = this.#view;
    const { pile, count } = this.cursor;
    const held = selection.held;
    if (!selection.pick) {
      selection.take(table.piles[pile].length ? { pile, count } : null);
      this.#view.announce(
        `Picked up: ${selection.held.cards.map(cardName).join(", ") || "nothing"}.`,
      );
      return;
    }
    // With only the top card picked, the ranks say how many go onto another card.
    if ("pile" in selection.pick && selection.pick.count === 1 && table.piles[pile].length) {
      selection.pick = { pile: held.pile };
    }
    if (pile[0] !== held.pile[0]) selection.placeOn(pile);
    else if (held.cards.length === 1) selection.sendOff(held.cards[0]);
    else selection.take(null);
    this.cursor.count = 1;
  }

  /** @param {string} key */
  #steer(key) {
    const { table, selection } = this.#view;
    const { pile, count } = this.cursor;
    const topRow = [...CELLS.filter((cell) => cell in table.piles), ...FOUNDATIONS];
    const isColumn = COLUMNS.includes(pile);
    const [row, otherRow] = isColumn ? [COLUMNS, topRow] : [topRow, COLUMNS];
    const sideways = { ArrowLeft: row.length - 1, ArrowRight: 1 }[key];
    // The cursor climbs only as far as cards that can move, so the top row is always near.
    const movable = table.piles[pile].findIndex((card) => selection.legalTargets(card).length > 0);
    const reach =
      isColumn && movable >= 0 && !selection.pick ? table.piles[pile].length - movable : 1;
    const within = count + (key === "ArrowUp" ? 1 : -1);
    if (sideways)
      this.cursor = { pile: row[(row.indexOf(pile) + sideways) % row.length], count: 1 };
    else if (within >= 1 && within <= reach) this.cursor.count = within;
    else if (isColumn === (key === "ArrowUp")) {
      const { slots } = table.geometry;
      const distance = (/** @type {string} */ other) => Math.abs(slots[other].x - slots[pile].x);
      this.cursor = { pile: otherRow.toSorted((a, b) => distance(a) - distance(b))[0], count: 1 };
    }
    const reached = table.piles[this.cursor.pile].slice(-this.cursor.count);
    this.#view.announce(
      this.cursor.count > 1
        ? reached.map(cardName).join(", ")
        : describePile(table.piles, this.cursor.pile),
    );
  }
}
