// Where things lie on the table, in pixels. Nothing here reads the page.

/** @import {Piles, Point} from "../types.js" */
import { CELLS, COLUMNS, FOUNDATIONS } from "../cards/piles.js";

// Below this width a card is taller, with a larger index and one large suit.
const SMALL_CARD = 54;

export class Geometry {
  /** @type {Record<string, Point>} */
  slots = {};

  /** @param {number} width @param {number} windowHeight @param {number} cellCount */
  constructor(width, windowHeight, cellCount) {
    const across = Math.max(COLUMNS.length, cellCount + FOUNDATIONS.length);
    const spacing = width < 520 ? 0.06 : 0.14;
    const fitsHeight = Math.min(Math.max((windowHeight - 270) / 6.7, 58), 108);
    const card = Math.floor(Math.min(width / (across * (1 + spacing) + 2 * spacing), fitsHeight));
    const gap = card * spacing;
    const span = Math.min(width - 2 * gap, across * card * 1.28);
    const left = (width - span) / 2;
    const margin = Math.max(gap, 6);

    this.width = width;
    this.cardWidth = card;
    this.isSmall = card < SMALL_CARD;
    this.cardHeight = Math.round(card * (this.isSmall ? 1.6 : 1.4));
    this.fan = card * (this.isSmall ? 0.84 : 0.345);
    this.tightestFan = card * (this.isSmall ? 0.56 : 0.3);
    this.columnsTop = Math.round(margin + this.cardHeight + Math.max(card * 0.26, 18));
    this.margin = margin;

    const pitch = card + gap * 0.7;
    CELLS.slice(0, cellCount).forEach((cell, i) => {
      this.slots[cell] = { x: left + i * pitch, y: margin };
    });
    FOUNDATIONS.forEach((pile, i) => {
      this.slots[pile] = { x: left + span - card - (3 - i) * pitch, y: margin };
    });
    COLUMNS.forEach((column, i) => {
      this.slots[column] = { x: left + (i * (span - card)) / 7, y: this.columnsTop };
    });
  }

  /** The table grows when a column no longer fits at its tightest. @param {Piles} piles */
  height(piles) {
    const longest = Math.max(...COLUMNS.map((column) => piles[column].length));
    const reach = Math.max(this.#room, (longest - 1) * this.tightestFan);
    return Math.ceil(this.columnsTop + reach + this.cardHeight + this.margin);
  }

  /** @param {string} pile @param {number} index @param {number} length @returns {Point} */
  place(pile, index, length) {
    const { x, y } = this.slots[pile];
    const fan = Math.max(Math.min(this.fan, this.#room / (length - 1 || 1)), this.tightestFan);
    return { x: Math.round(x), y: Math.round(y + (COLUMNS.includes(pile) ? index * fan : 0)) };
  }

  /** The pile at a point, with the card there if any. @param {Piles} piles @param {Point} point */
  hit(piles, point) {
    const slack = this.cardWidth * 0.05;
    const around = { x: point.x - slack, y: point.y };
    const [pile] = this.overlapped(around, 2 * slack, 1);
    if (!pile) return null;
    const cards = piles[pile];
    const card = cards.findLast((_, index) => {
      const { y } = this.place(pile, index, cards.length);
      return y <= point.y && point.y <= y + this.cardHeight;
    });
    return { pile, card: card ?? null };
  }

  /**
   * The piles under a box, most overlapped first. A column reaches to the table's edge.
   * @param {Point} corner
   */
  overlapped(corner, width = this.cardWidth, height = this.cardHeight) {
    const areas = Object.entries(this.slots).map(([pile, { x, y }]) => {
      const bottom = COLUMNS.includes(pile) ? Infinity : y + this.cardHeight;
      const across = Math.min(corner.x + width, x + this.cardWidth) - Math.max(corner.x, x);
      const down = Math.min(corner.y + height, bottom) - Math.max(corner.y, y);
      return { pile, area: Math.max(across, 0) * Math.max(down, 0) };
    });
    return areas
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => pile);
  }

  /** How far a column fans out before the table has to grow. */
  get #room() {
    return Math.max(11 * this.tightestFan, this.isSmall ? 8 * Math.min(this.fan, 22) : 0);
  }
}
