// The set-up's table, and the tray beside it. An unused card's own element lies in the tray.

import { face } from "../cards/faces.js";
import { cardName, DECK, FOUNDATIONS, RANKS } from "../cards/piles.js";
/** @import {Piles, Point} from "../types.js" */
/** @typedef {{pile: string, card?: string}} Spot A pile or the tray, and any card there. */
import { h, setAttribute } from "../dom.js";
import { say } from "../language.js";
import { Table, translation } from "../table/table.js";

export const TRAY = "t";
const GAP = 3;
const MARGIN = 6;
// As in geometry.js: the height of a card's index in card widths, and its greatest scale.
const INDEX = { height: 0.34, scale: 1.6 };

export class TableWithTray {
  tray = h("div", { class: "fc-tray", "data-slot": TRAY, role: "img", "aria-label": say("Tray") });
  /** What each foundation shows, since its cards are in the tray. */
  #tops = new Map(FOUNDATIONS.map((pile) => [pile, h("div", { "aria-hidden": "true" })]));
  #held = "";

  /** @param {Piles} piles @param {AbortSignal} signal */
  constructor(piles, signal) {
    this.table = new Table(piles, signal);
    this.table.onRefit = () => this.#layTray();
    for (const [pile, top] of this.#tops) this.table.slots.get(pile)?.append(top);
    const observer = new ResizeObserver(() => this.table.atOnce(() => this.#layTray()));
    observer.observe(this.tray);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Piles} piles */
  draw(piles) {
    this.table.draw(piles);
    for (const [pile, top] of this.#tops) {
      const card = piles[pile].at(-1) ?? "";
      if (top.dataset.top === card) continue;
      top.dataset.top = card;
      top.className = card && `fc-face fc-suit-${card[1]}`;
      top.innerHTML = card && face(card);
    }
    this.#layTray();
  }

  /** @param {string} card */
  pileOf(card) {
    const { piles } = this.table;
    const holds = (/** @type {string} */ pile) => pile[0] !== "h" && piles[pile].includes(card);
    return Object.keys(piles).find(holds) ?? TRAY;
  }

  /** @param {string} card */
  card(card) {
    return /** @type {HTMLElement} */ (this.table.cards.get(card));
  }

  /** A point in the window, from the table's corner. @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.table.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {MouseEvent} event @returns {Spot | null} */
  spotAt(event) {
    const { geometry, piles } = this.table;
    const point = this.pointOf(event);
    const { x, y, width, height } = this.#trayBox();
    if (point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height) {
      const tile = /** @type {Element} */ (event.target).closest(".fc-in-tray");
      return { pile: TRAY, card: tile?.getAttribute("data-card") ?? undefined };
    }
    const hit = point.y <= geometry.height && geometry.hit(piles, point);
    return hit ? { pile: hit.pile, card: hit.card ?? undefined } : null;
  }

  /** Carry a card at its full size, with its corner at a point.
   * @param {string} card @param {Point} corner */
  carry(card, corner) {
    this.#held = card;
    this.table.hold([card]);
    this.card(card).classList.remove("fc-in-tray");
    this.card(card).style.transform = translation(corner);
  }

  release() {
    this.#held = "";
    this.#layTray();
    this.table.release();
  }

  #trayBox() {
    const [box, table] = [this.tray, this.table.element].map((it) => it.getBoundingClientRect());
    return {
      x: box.left - table.left,
      y: box.top - table.top,
      width: box.width,
      height: box.height,
    };
  }

  /** Each card has a place of its own. The ranks run along the tray's longer side. */
  #layTray() {
    const { table } = this;
    const box = this.#trayBox();
    const isWide = box.width > box.height;
    const [across, down] = isWide ? [RANKS.length, 4] : [4, RANKS.length];
    const width = Math.max((box.width - 2 * MARGIN + GAP) / across, GAP + 1);
    const height = Math.max((box.height - 2 * MARGIN + GAP) / down, GAP + 1);
    const scale = Math.min((height - GAP) / (width - GAP) / INDEX.height, INDEX.scale);
    table.element.style.setProperty("--tile-width", `${Math.floor(width - GAP)}px`);
    table.element.style.setProperty("--tile-height", `${Math.floor(height - GAP)}px`);
    table.element.style.setProperty("--tile-scale", `${scale}`);
    DECK.forEach((card, index) => {
      if (card === this.#held) return;
      const element = this.card(card);
      if (!element.classList.toggle("fc-in-tray", this.pileOf(card) === TRAY)) return;
      const [rank, suit] = [Math.floor(index / 4), index % 4];
      const place = {
        x: Math.round(box.x + MARGIN + (isWide ? rank : suit) * width),
        y: Math.round(box.y + MARGIN + (isWide ? suit : rank) * height),
      };
      table.places.set(card, place);
      element.style.transform = translation(place);
      const isHome = FOUNDATIONS.some((pile) => table.piles[pile].includes(card));
      const name = { card: cardName(card) };
      setAttribute(element, "data-pile", isHome ? "h" : TRAY);
      setAttribute(
        element,
        "aria-label",
        isHome
          ? say("{card}, in the tray, goes home", name)
          : say("{card}, in the tray, cannot go home", name),
      );
    });
  }
}
