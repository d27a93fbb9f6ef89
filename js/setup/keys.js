// Placing cards by keys: type a card and a pile, as in "qh3", or steer a cursor with the arrows.

import { CELLS, COLUMNS, DECK, describePile, RANKS } from "../cards/piles.js";
/** @import {Point, View} from "../types.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Spot, TableWithTray} from "./tray.js" */
import { say } from "../language.js";
import { TRAY } from "./tray.js";

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
// Things that are this close, in pixels, are in line.
const IN_LINE = 4;

export class Keys {
  isCursorShown = false;
  /** @type {Spot} */
  #cursor = { pile: TRAY, card: DECK[0] };
  #rank = "";
  #view;
  #cards;
  #hand;

  /** @param {View} view @param {TableWithTray} cards @param {Hand} hand */
  constructor(view, cards, hand) {
    this.#view = view;
    this.#cards = cards;
    this.#hand = hand;
  }

  /** The cursor follows its card, or else keeps to the top of its pile. @returns {Spot} */
  get #spot() {
    const { piles } = this.#cards.table;
    const { card } = this.#cursor;
    if (card) return { pile: this.#cards.pileOf(card), card };
    const pile = this.#cursor.pile in piles ? this.#cursor.pile : COLUMNS[0];
    return { pile, card: pile[0] === "h" ? undefined : piles[pile].at(-1) };
  }

  get cursorElement() {
    const { pile, card } = this.#spot;
    return card ? this.#cards.card(card) : this.#cards.table.slots.get(pile);
  }

  /** Returns whether the key was used. @param {string} key @param {boolean} isOnTable */
  press(key, isOnTable) {
    const rank = this.#rank;
    this.#rank = "";
    return this.#typed(key, rank) || (isOnTable && this.#steered(key));
  }

  /** @param {string} key @param {string} rank What the keys before it have spelt. */
  #typed(key, rank) {
    const [hand, sign] = [this.#hand, key.toUpperCase()];
    if (hand.pick) {
      if (![...COLUMNS, ...CELLS, "h"].includes(key)) return false;
      this.#put(hand.pick, { pile: key });
    } else if (DECK.includes(rank + sign)) hand.take(rank + sign);
    else if (key === "1" || key === "0") this.#rank = "T";
    else if (sign.length === 1 && RANKS.includes(sign)) this.#rank = sign;
    else return false;
    this.isCursorShown = false;
    return true;
  }

  /** @param {string} key */
  #steered(key) {
    const [hand, spot] = [this.#hand, this.#spot];
    const isPress = key === "Enter" || key === " ";
    if (key === "Delete" || key === "Backspace") {
      const card = hand.pick ?? (this.isCursorShown ? spot.card : undefined);
      if (card) this.#put(card, { pile: TRAY });
      if (spot.pile !== TRAY) this.#cursor = { pile: spot.pile };
    } else if (key in ARROWS) {
      if (this.isCursorShown) this.#cursor = this.#next(spot, ARROWS[key]);
      this.isCursorShown = true;
      const { pile, card } = this.#spot;
      const name = card && this.#cards.card(card).getAttribute("aria-label");
      this.#view.announce(name || describePile(this.#cards.table.piles, pile));
    } else if (!isPress) return false;
    else if (this.isCursorShown) {
      this.#cursor = hand.pick && spot.pile !== TRAY ? { pile: spot.pile } : spot;
      hand.choose(spot);
    }
    this.#view.redraw();
    return true;
  }

  /** @param {string} card @param {Spot} spot */
  #put(card, spot) {
    this.#hand.put(card, spot);
    // The card is drawn in its new place first, and named with it.
    queueMicrotask(() => this.#view.announce(this.#cards.card(card).ariaLabel ?? ""));
  }

  /** The nearest spot that way: in the same area if there is one, and else in another.
   * @param {Spot} from @param {Point} way */
  #next(from, way) {
    const { piles, places, geometry } = this.#cards.table;
    /** @param {Spot} spot */
    const pointOf = ({ pile, card }) => places.get(card ?? "") ?? geometry.slots[pile];
    /** @param {Spot} spot */
    const areaOf = ({ pile }) => (pile === TRAY ? TRAY : COLUMNS.includes(pile));
    const slots = Object.keys(piles).filter((pile) => pile[0] === "h" || !piles[pile].length);
    /** @type {Spot[]} */
    const spots = [
      ...DECK.map((card) => ({ pile: this.#cards.pileOf(card), card })),
      ...slots.map((pile) => ({ pile })),
    ];
    const ranked = spots.flatMap((spot) => {
      const [x, y] = [pointOf(spot).x - pointOf(from).x, pointOf(spot).y - pointOf(from).y];
      const [along, aside] = [x * way.x + y * way.y, Math.abs(x * way.y + y * way.x)];
      const isHere = areaOf(spot) === areaOf(from);
      if (along < IN_LINE || (isHere && way.y && aside >= IN_LINE)) return [];
      return {
        spot,
        isHere,
        cost: isHere && spot.pile !== TRAY ? 100 * along + aside : along + 3 * aside,
      };
    });
    ranked.sort((a, b) => Number(b.isHere) - Number(a.isHere) || a.cost - b.cost);
    return ranked[0]?.spot ?? from;
  }
}

export const keysInWords = () =>
  say(
    "By keyboard, type a card and a pile, such as QH3. Arrows and Enter work too, and Delete removes a card.",
  );
