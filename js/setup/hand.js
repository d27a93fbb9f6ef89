// Placing cards by mouse, pen or finger: drag one, or click it and then its place.

import { COLUMNS, cardName, pileFor } from "../cards/piles.js";
/** @import {Piles, Point, View} from "../types.js" */
/** @import {Spot, TableWithTray} from "./tray.js" */
/** @typedef {{card: string, to?: string, depth?: number}} Placing */
import { say } from "../language.js";
import { TRAY } from "./tray.js";

export class Hand {
  /** The card that is picked up, which the keys share. @type {string | null} */
  pick = null;
  /** @type {{id: number, spot: Spot | null, from: Point, isDrag: boolean} | null} */
  #press = null;
  /** What is drawn ahead of Python's answer. @type {(Placing & {id: number})[]} */
  #waiting = [];
  #view;
  #cards;

  /** @param {View} view @param {TableWithTray} cards @param {HTMLElement} area */
  constructor(view, cards, area) {
    this.#view = view;
    this.#cards = cards;
    area.addEventListener("pointerdown", (event) => this.#down(event, area));
    area.addEventListener("pointermove", (event) => this.#move(event));
    area.addEventListener("pointerup", (event) => this.#up(event));
    area.addEventListener("lostpointercapture", (event) => {
      if (event.target === area && event.pointerId === this.#press?.id) this.cancel();
    });
    area.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
    area.addEventListener("wheel", (event) => this.#press && event.preventDefault(), {
      passive: false,
    });
  }

  /** Python's piles, with the cards that were placed since. @param {Piles} piles */
  ahead(piles) {
    this.#waiting = this.#waiting.filter(({ id }) => !this.#view.link.hasHandled(id));
    return this.#waiting.reduce(placed, piles);
  }

  /** Returns whether there was a card to put down. */
  cancel() {
    const hadCard = Boolean(this.pick);
    if (this.#press?.isDrag) this.#cards.release();
    this.#press = null;
    this.take(null);
    return hadCard;
  }

  /** @param {string | null} card */
  take(card) {
    this.pick = card;
    if (card) this.#view.announce(say("Picked up: {cards}.", { cards: cardName(card) }));
    this.#view.redraw();
  }

  /** A click or Enter, which picks a card up or puts it down. @param {Spot | null} spot */
  choose(spot) {
    const { pick } = this;
    if (!spot || spot.card === pick) this.take(null);
    else if (!pick || (spot.pile === TRAY && this.#cards.pileOf(pick) === TRAY)) {
      this.take(spot.card ?? null);
    } else this.put(pick, spot);
  }

  /** A card goes on top of another column, and within its own it takes the other card's place.
   * @param {string} card @param {Spot} spot */
  put(card, { pile, card: other }) {
    const column = this.#cards.table.piles[pile];
    const isWithin = other && COLUMNS.includes(pile) && column.includes(card);
    const depth = isWithin ? column.indexOf(other) : undefined;
    const placing = { card, to: pile === TRAY ? undefined : pile[0], depth };
    this.#view.notice.clear();
    this.#waiting.push({ ...placing, id: this.#view.link.send("setup_put", placing) });
    this.take(null);
  }

  /** @param {PointerEvent} event @param {HTMLElement} area */
  #down(event, area) {
    if (event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    this.#view.focus();
    const [spot, from] = [this.#cards.spotAt(event), this.#cards.pointOf(event)];
    this.#press = { id: event.pointerId, spot, from, isDrag: false };
    area.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId || !press.spot?.card) return;
    const { x, y } = this.#cards.pointOf(event);
    const far = Math.hypot(x - press.from.x, y - press.from.y);
    if (!press.isDrag && far < (event.pointerType === "touch" ? 8 : 5)) return;
    press.isDrag = true;
    this.pick = press.spot.card;
    this.#cards.carry(press.spot.card, this.#cornerAt(event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.id !== event.pointerId) return;
    this.#press = null;
    if (!(press.isDrag && press.spot?.card)) {
      this.choose(press.spot);
      return;
    }
    const spot = this.#cards.spotAt(event) ?? this.#grazed(event);
    if (spot) this.put(press.spot.card, spot);
    else this.take(null);
    this.#cards.release();
  }

  /** The pile under a card that is let go between two. @param {PointerEvent} event */
  #grazed(event) {
    const { geometry } = this.#cards.table;
    const corner = this.#cornerAt(event);
    const [pile] = corner.y < geometry.height ? geometry.overlapped(corner) : [];
    return pile ? { pile } : null;
  }

  /** A carried card is held by its index. @param {PointerEvent} event */
  #cornerAt(event) {
    const { x, y } = this.#cards.pointOf(event);
    const { cardWidth } = this.#cards.table.geometry;
    return { x: x - cardWidth / 2, y: y - cardWidth / 4 };
  }
}

/** @param {Piles} piles @param {Placing} placing @returns {Piles} */
function placed(piles, { card, to, depth }) {
  const next = Object.fromEntries(
    Object.entries(piles).map(([pile, cards]) => [pile, cards.filter((it) => it !== card)]),
  );
  const there = to ? next[pileFor(card, to)] : undefined;
  there?.splice(depth ?? there.length, 0, card);
  return next;
}
