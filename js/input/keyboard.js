// Keys: a pile's name and then another's, or a cursor moved by the arrows.

/** @import {View} from "../types.js" */
import { CELLS, COLUMNS, cardNames, describePile, FOUNDATIONS } from "../cards/piles.js";
import { say } from "../language.js";
import { isClipboardKey, isHostsChord, isInField, keyOf } from "./keys.js";

/** @type {Record<string, number>} */
const DOWNWARDS = { ArrowUp: -1, ArrowDown: 1 };
/** @type {Record<string, number>} */
const ONWARDS = { ArrowLeft: -1, ArrowRight: 1 };
const RUN_ON_MS = 500;

/** The key, or the one that a chord stands for: Ctrl+Z is U. @param {KeyboardEvent} event */
function plainKey(event) {
  const key = keyOf(event);
  if (!(event.ctrlKey || event.metaKey)) return key;
  return { z: event.shiftKey ? "r" : "u", y: "r" }[key] ?? "";
}

export class Keyboard {
  /** The pile that the arrows are on, and how many of its cards they reach. */
  cursor = { pile: COLUMNS[0], count: 1 };
  isCursorShown = false;
  /** Whether moves are being typed, rather than steered by the arrows. */
  #isTyping = false;
  /** The move that the last keys made, which a count can still follow.
   * @type {{source: string, to: string} | null} */
  #typed = null;
  /** The pick or the typed move that "v" was pressed for. @type {object | null} */
  #awaitsCount = null;
  /** @type {{target: EventTarget | null, time: number}} */
  #last = { target: null, time: 0 };
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    const options = { signal: view.signal };
    view.root.addEventListener("keydown", (event) => this.#keyDown(event), options);
  }

  /** The player has turned to the pointer. */
  rest() {
    this.isCursorShown = false;
    this.#isTyping = false;
    this.#typed = null;
  }

  /** The card or the empty place that the cursor is on. */
  get cursorElement() {
    const { table } = this.#view;
    const card = table.piles[this.cursor.pile]?.slice(-this.cursor.count)[0];
    return table.cards.get(card) ?? table.slots.get(this.cursor.pile);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isOnTable = target === this.#view.root;
    const key = keyOf(event);
    if (isHostsChord(event) || isClipboardKey(event)) return;
    event.stopPropagation();
    const list = this.#view.tools.openList();
    let used = true;
    if (key === "Escape") {
      if (!event.repeat) this.#escape();
    } else if (list && key in DOWNWARDS) list.step(DOWNWARDS[key]);
    else if (this.#isRunOn(event, key)) used = true;
    else if (isInField(event) || event.altKey) used = false;
    else if (this.#view.setup.input) used = this.#view.setup.input.key(plainKey(event), isOnTable);
    else if (this.#view.snapshot.menu) used = false;
    else if (event.ctrlKey || event.metaKey) used = this.#command(plainKey(event));
    else
      used =
        this.#countKey(key) ||
        this.#command(key) ||
        this.#pileKey(key) ||
        this.#findKey(key) ||
        this.#previewKey(key) ||
        (isOnTable && this.#cursorKey(key));
    if (used) event.preventDefault();
    if (used && key.length === 1) list?.close();
    if (!event.repeat) this.#last = { target, time: event.timeStamp };
  }

  /**
   * A key that is held down, or the space after a typed move, must not press a button that has
   * only just taken the focus, such as Play again.
   * @param {KeyboardEvent} event @param {string} key
   */
  #isRunOn({ target, repeat, timeStamp }, key) {
    if (!(target instanceof HTMLButtonElement) || target === this.#last.target) return false;
    if (repeat) return key === "Enter" || key === " ";
    return key === " " && this.#typed !== null && timeStamp - this.#last.time < RUN_ON_MS;
  }

  /** Each press ends one thing, the latest and smallest first. A spare one does nothing, because
   * the player's next keys would otherwise edit the notebook. */
  #escape() {
    const view = this.#view;
    this.#typed = null;
    if (view.pointer.cancel() || view.tools.openList()?.close()) return;
    if (view.setup.input) view.setup.input.escape();
    else if (view.selection.pick) view.selection.take(null);
    else if (view.watch.isRunning) view.watch.stop();
    else if (view.playback.preview) view.playback.showGame();
    else if (view.panels.panel?.goBack?.()) return;
    else if (view.panels.current) view.panels.open(null);
    else if (view.menu.goBack()) return;
    else if (view.snapshot.status === "paused" && !view.snapshot.menu)
      view.act("pause", { paused: false });
    else if (view.notice.dismiss()) view.focus();
    else if (view.fullScreen.isOn) view.fullScreen.leave();
  }

  /** @param {string} key */
  #command(key) {
    const view = this.#view;
    const type = /** @type {const} */ ({ u: "undo", r: "redo", p: "pause", "?": "hint" })[key];
    if (!type) return false;
    view.pointer.cancel();
    view.selection.take(null);
    this.#typed = null;
    if (type === "hint") view.askForHint();
    else view.act(type);
    return true;
  }

  /** The count is one hexadecimal digit, as in notation. @param {string} key */
  #countKey(key) {
    const { selection } = this.#view;
    const { pick } = selection;
    const subject = pick ? ("pile" in pick ? pick : null) : this.#typed;
    if (!subject) return false;
    const isCount = this.#awaitsCount === subject && /^[1-9a-d]$/.test(key);
    const count = Number.parseInt(key, 16);
    if (isCount && "pile" in subject) selection.take({ pile: subject.pile, count });
    if (isCount && "source" in subject)
      this.#view.act("amend", { ...subject, count }, { words: `v${key}` });
    this.#awaitsCount = key === "v" ? subject : null;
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
    this.#typed = null;
    if (!view.beginInput("keys")) return true;
    if (awaitsSuit && FOUNDATIONS.includes(`h${key}`)) selection.take({ pile: `h${key}` });
    else if (key !== "h" && !(key in view.table.piles)) {
      selection.take(null);
      view.notice.say(say("This game has no cell {letter}.", { letter: key }), "refusal");
    } else if (!selection.pick || awaitsSuit) selection.take({ pile: key });
    else if (key === pile[0]) selection.take(null);
    else {
      selection.placeOn(key);
      this.#typed = { source: pile, to: key };
      this.#isTyping = true;
      this.isCursorShown = false;
    }
    const picked = selection.held.pile;
    if (picked in view.table.piles) view.announce(describePile(view.table.piles, picked));
    else if (selection.pick && key === "h")
      view.announce(say("Foundations. Now a suit: c, d, h or s."));
    return true;
  }

  /** @param {string} key */
  #findKey(key) {
    const view = this.#view;
    if (key !== "/") return false;
    if (!view.beginInput("keys")) return true;
    const { pile, cards } = view.selection.held;
    const { card, slot } = this.cursorElement?.dataset ?? {};
    if (!pile) this.isCursorShown = true;
    const place = pile ? (cards[0] ?? pile) : (card ?? slot ?? "");
    if (view.table.cards.has(place) || FOUNDATIONS.includes(place)) view.find(place);
    else view.notice.say(say("First pick a card, or move the cursor onto one."));
    return true;
  }

  /** @param {string} key */
  #previewKey(key) {
    const { line } = this.#view;
    if (!(line.isShown && key in ONWARDS)) return false;
    line.step(ONWARDS[key]);
    return true;
  }

  /** @param {string} key */
  #cursorKey(key) {
    const view = this.#view;
    const isPress = key === "Enter" || key === " ";
    if (!isPress && !key.startsWith("Arrow")) return false;
    // In notation that is typed as it is written, these only stand between the moves.
    if (isPress && this.#isTyping) return true;
    this.#isTyping = false;
    this.#typed = null;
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
      const cards = cardNames(selection.held.cards);
      this.#view.announce(
        cards ? say("Picked up: {cards}.", { cards }) : say("Picked up: nothing."),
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
      this.cursor.count > 1 ? cardNames(reached) : describePile(table.piles, this.cursor.pile),
    );
  }
}
