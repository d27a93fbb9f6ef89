// What is drawn over the cards: arrows, marked cards and piles, and what a move would lead to.

import { COLUMNS, locate } from "../cards/piles.js";

/** @import {Drawing} from "../contract.js" */
/** @import {Point} from "../types.js" */
/** @import {Table} from "./table.js" */

/** @param {string} tag @param {Record<string, string | number>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

export class Annotations {
  #layer = svg("svg", { class: "fc-annotations", "aria-hidden": "true" });
  #drawn = "";
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.element.append(this.#layer);
  }

  /** @param {Drawing[]} drawings */
  draw(drawings) {
    const table = this.#table;
    const marks = drawings.flatMap((each) => each.marks);
    table.mark(
      "data-mark",
      marks.map((place) => table.cards.get(place) ?? table.slots.get(place)),
    );
    const frames = marks.filter((place) => place in table.piles).map((pile) => this.#frame(pile));
    const arrows = drawings
      .flatMap((each) => each.arrows)
      .map(([from, to]) => ({ "data-arrow": `${from} ${to}`, points: this.#outline(from, to) }));
    const drawn = JSON.stringify([frames, arrows]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#layer.replaceChildren(
      ...frames.map((frame) => svg("rect", frame)),
      ...arrows.map((arrow) => svg("polygon", arrow)),
    );
  }

  /** A sign on each of these cards and piles. @param {Record<string, string>} outlooks */
  sign(outlooks) {
    const table = this.#table;
    const signs = new Map(
      Object.entries(outlooks).map(([place, outlook]) => [
        table.cards.get(place) ?? table.top(place),
        outlook,
      ]),
    );
    table.mark("data-leads-to", [...signs.keys()], (element) => `${signs.get(asHtml(element))}`);
  }

  /** @param {string} pile */
  #frame(pile) {
    const { geometry, piles, places } = this.#table;
    const { x, y } = geometry.slots[pile];
    const reach = (places.get(piles[pile].at(-1) ?? "")?.y ?? y) - y + geometry.cardHeight;
    return { x: x - 3, y: y - 3, width: geometry.cardWidth + 6, height: reach + 6, rx: 6 };
  }

  /** The middle of what can be seen of a card, or of a pile's top. @param {string} place */
  #middle(place) {
    const { geometry, piles, places } = this.#table;
    const card = place in piles ? piles[place].at(-1) : place;
    const corner = places.get(card ?? "") ?? geometry.slots[place];
    const { pile, cards } = card ? locate(piles, card) : { pile: place, cards: [] };
    const covering = COLUMNS.includes(pile) ? places.get(cards[1]) : undefined;
    const height = covering ? covering.y - corner.y : geometry.cardHeight;
    return { x: corner.x + geometry.cardWidth / 2, y: corner.y + height / 2 };
  }

  /** @param {string} from @param {string} to */
  #outline(from, to) {
    const [start, end] = [this.#middle(from), this.#middle(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
    const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
    const shaft = Math.max(this.#table.geometry.cardWidth * 0.05, 2);
    const neck = length - Math.min(shaft * 5.5, length * 0.7);
    /** @type {(along: number, across: number) => Point} */
    const at = (along, across) => ({
      x: start.x + dx * along - dy * across,
      y: start.y + dy * along + dx * across,
    });
    const side = (/** @type {number} */ half) => [at(0, half), at(neck, half), at(neck, 3 * half)];
    const corners = [...side(shaft), at(length, 0), ...side(-shaft).reverse()];
    return corners.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  }
}

/** @param {Element} element */
const asHtml = (element) => /** @type {HTMLElement} */ (element);
