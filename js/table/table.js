// The felt: 52 lasting cards and the places of the piles, moved only by transforms.

import { emblem, face } from "../cards/faces.js";
import {
  CELLS,
  COLUMNS,
  cardName,
  DECK,
  describePile,
  FOUNDATIONS,
  pileName,
} from "../cards/piles.js";
/** @import {Mark} from "../contract.js" */
/** @import {Piles, Point} from "../types.js" */
import { h, setAttribute } from "../dom.js";
import { say } from "../language.js";
import { Geometry } from "./geometry.js";

// As long as the transition in table.css.
export const GLIDE_MS = 190;
const SIZES = /** @type {const} */ (["cardWidth", "cardHeight", "indexScale"]);

/** @param {Point} point */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

export class Table {
  element = h("div", { class: "fc-table" });
  /** @type {Map<string, HTMLElement>} */
  cards = new Map();
  /** @type {Map<string, HTMLElement>} */
  slots = new Map();
  /** Where each card rests. @type {Map<string, Point>} */
  places = new Map();
  /** Called when the cards have changed their size. */
  onRefit = () => {};
  /** @type {string[]} */
  #held = [];
  /** @type {Map<string, Element[]>} */
  #marked = new Map();
  #landing = 0;
  #covered = 0;

  /** @param {Piles} piles @param {AbortSignal} signal */
  constructor(piles, signal) {
    this.piles = piles;
    this.geometry = new Geometry(800, 560, piles); // until the table is on the page
    for (const pile of [...CELLS, ...FOUNDATIONS, ...COLUMNS]) {
      const slot = h("div", { class: "fc-slot", "data-slot": pile, role: "img" });
      if (FOUNDATIONS.includes(pile)) slot.innerHTML = emblem(pile[1].toUpperCase());
      this.slots.set(pile, slot);
    }
    for (const card of DECK) {
      const element = h("div", {
        class: `fc-card fc-face fc-suit-${card[1]}`,
        "data-card": card,
        role: "img",
      });
      element.innerHTML = face(card);
      this.cards.set(card, element);
    }
    this.element.append(...this.cards.values());
    // The styles size the table, and the cards fit into it. They never size it in turn.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width && height)
        this.atOnce(() => this.#fit(new Geometry(width, height, this.piles, this.#covered)));
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearTimeout(this.#landing);
    });
    this.#fit(this.geometry);
  }

  /** @param {Piles} piles */
  draw(piles) {
    const [before, old] = [this.piles, this.geometry];
    const next = new Geometry(old.width, old.height, piles, this.#covered);
    const otherCells = Object.keys(piles).length !== Object.keys(before).length;
    this.piles = piles;
    if (otherCells) this.atOnce(() => this.#fit(next));
    else if (SIZES.some((size) => next[size] !== old[size])) this.#fit(next);
    else this.#place((pile) => `${piles[pile]}` !== `${before[pile]}`);
  }

  /** Keeps the cards clear of an element that can grow up over the felt.
   * @param {HTMLElement} cover @param {AbortSignal} signal */
  keepClearOf(cover, signal) {
    const observer = new ResizeObserver(() => {
      const [felt, box] = [this.element, cover].map((each) => each.getBoundingClientRect());
      const isOver = box.height > 0 && box.left < felt.right - 1;
      const covered = isOver ? Math.max(Math.round(felt.bottom - box.top), 0) : 0;
      if (covered === this.#covered) return;
      this.#covered = covered;
      this.#fit(new Geometry(this.geometry.width, this.geometry.height, this.piles, covered));
    });
    for (const each of [this.element, cover]) observer.observe(each);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Draw without gliding. @param {() => void} change */
  atOnce(change) {
    this.element.classList.add("fc-still");
    change();
    this.element.getBoundingClientRect(); // styles must apply before gliding is allowed again
    this.element.classList.remove("fc-still");
  }

  /** Take cards out of the table's hands for a drag. @param {string[]} cards */
  hold(cards) {
    this.#held = cards;
    for (const card of cards) this.cards.get(card)?.classList.add("fc-held");
  }

  /** The held cards glide to wherever they now belong. */
  release() {
    for (const card of this.#held.splice(0)) {
      this.cards.get(card)?.classList.remove("fc-held");
      this.#glide(card);
    }
  }

  /** Put an attribute on these elements and no others. @param {string} name
   * @param {(Element | undefined)[]} elements @param {(element: Element) => string} value */
  mark(name, elements, value = () => "") {
    const next = elements.filter((element) => element !== undefined);
    for (const old of this.#marked.get(name) ?? []) {
      if (!next.includes(old)) old.removeAttribute(name);
    }
    for (const element of next) setAttribute(element, name, value(element));
    this.#marked.set(name, next);
  }

  /** @param {Mark | null} move */
  markHint(move) {
    const target = move ? this.top(move.pile) : undefined;
    const cards = move?.cards.map((card) => this.cards.get(card)) ?? [];
    this.mark("data-hint", [...cards, target], (each) => (each === target ? "target" : "source"));
  }

  /** A pile's top card, or its slot if it has none. @param {string} pile */
  top(pile) {
    return this.cards.get(this.piles[pile]?.at(-1) ?? "") ?? this.slots.get(pile);
  }

  /** @param {Geometry} geometry */
  #fit(geometry) {
    const { style, classList } = this.element;
    this.geometry = geometry;
    style.setProperty("--card-width", `${geometry.cardWidth}px`);
    style.setProperty("--card-height", `${geometry.cardHeight}px`);
    style.setProperty("--index-scale", `${geometry.indexScale}`);
    classList.toggle("fc-small", geometry.isSmall);
    for (const [pile, slot] of this.slots) {
      if (pile in this.piles) {
        slot.style.transform = translation(geometry.place(pile, 0, 1));
        this.element.insertBefore(slot, this.cards.get(DECK[0]) ?? null);
      } else slot.remove();
    }
    this.#place(() => true);
    this.onRefit();
  }

  /** @param {(pile: string) => boolean} changed */
  #place(changed) {
    for (const [pile, cards] of Object.entries(this.piles)) {
      if (!changed(pile)) continue;
      this.slots.get(pile)?.setAttribute("aria-label", describePile(this.piles, pile));
      cards.forEach((card, index) => {
        const element = /** @type {HTMLElement} */ (this.cards.get(card));
        const arrives = element.hasAttribute("data-pile") && element.dataset.pile !== pile[0];
        setAttribute(element, "data-pile", pile[0]);
        const name = say("{card}, {pile}", { card: cardName(card), pile: pileName(pile) });
        setAttribute(element, "aria-label", name);
        element.style.setProperty("--depth", `${index + 1}`);
        // Thirteen shadows on one spot would add up to a black rim.
        element.classList.toggle("fc-buried", pile[0] === "h" && index < cards.length - 2);
        this.places.set(card, this.geometry.place(pile, index, cards.length));
        if (!this.#held.includes(card)) this.#glide(card, arrives);
      });
    }
  }

  /** @param {string} card @param {boolean} aloft Whether it passes over other cards. */
  #glide(card, aloft = true) {
    const [element, place] = [this.cards.get(card), this.places.get(card)];
    if (!element || !place) return;
    element.style.transform = translation(place);
    if (!aloft) return;
    element.classList.add("fc-aloft");
    clearTimeout(this.#landing);
    this.#landing = setTimeout(() => {
      for (const each of this.cards.values()) each.classList.remove("fc-aloft");
    }, GLIDE_MS + 30);
  }
}
