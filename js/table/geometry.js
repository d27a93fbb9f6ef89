// Where things lie on the table, in pixels. Nothing here reads the page.

/** @import {Piles, Point} from "../types.js" */
import { CELLS, COLUMNS, FOUNDATIONS } from "../cards/piles.js";

const ASPECT = 1.4;
const MARGIN = 8;
// Between the top row and the columns, where the columns' numbers stand.
const ROW_GAP = 20;
// How much of a covered card has to show for its rank and suit, in card widths.
const INDEX = 0.3;
// The cards keep their size until a column is longer than this.
const USUAL_COLUMN = 12;
// On an upright table the cards grow taller, and a column of this many fills the height.
const UPRIGHT = { column: 8, aspect: 2.6, shown: 0.8 };
// Below this width a card has one large suit, and a larger index where the columns have room.
const SMALL_CARD = 54;
const LARGE_INDEX = { pixels: 20, scale: 1.65, column: 9 };

export class Geometry {
  /** @type {Record<string, Point>} */
  slots = {};
  /** How far a column can fan out. */
  #reach;
  #fan;

  /**
   * @param {number} width @param {number} height @param {Piles} piles
   * @param {number} covered How much of the foot a message hides. Columns close up to stay clear.
   */
  constructor(width, height, piles, covered = 0) {
    const cells = CELLS.filter((cell) => cell in piles);
    const longest = Math.max(...COLUMNS.map((column) => piles[column].length));
    const across = Math.max(COLUMNS.length, cells.length + FOUNDATIONS.length);
    const spacing = width < 560 ? 0.06 : 0.08;
    const forCards = height - 2 * MARGIN - ROW_GAP;
    const clear = forCards - covered;
    /** @param {number} count */
    const fitting = (count, room = forCards) => room / (2 * ASPECT + (count - 1) * INDEX);
    const usual = Math.min(width / (across * (1 + spacing) + 2 * spacing), fitting(USUAL_COLUMN));
    const card = Math.max(Math.floor(Math.min(usual, fitting(longest, clear))), 1);

    this.width = width;
    this.height = height;
    this.margin = MARGIN;
    this.cardWidth = card;
    const isUpright = height > width;
    const filling = forCards / (2 + (UPRIGHT.column - 1) * UPRIGHT.shown);
    const isSmall = card < SMALL_CARD;
    // Only a small card's face, with its one large suit, looks right at any height.
    const tallest = card * (isUpright && isSmall ? UPRIGHT.aspect : ASPECT);
    const available = (clear - (longest - 1) * INDEX * card) / 2;
    this.cardHeight = Math.floor(Math.max(Math.min(filling, tallest, available), card * ASPECT));
    this.isSmall = isSmall;
    const reach = forCards - 2 * this.cardHeight;
    this.#reach = reach - covered;
    const strip = Math.min(
      reach / (LARGE_INDEX.column - 1),
      this.#reach / Math.max(longest - 1, 1),
    );
    const larger = Math.min(LARGE_INDEX.pixels, strip) / (card * INDEX);
    this.indexScale = this.isSmall ? Math.max(Math.min(larger, LARGE_INDEX.scale), 1) : 1;
    // Spare height goes to the fan, which gives a finger more to aim at.
    const roomy = isUpright
      ? Math.min(reach / (UPRIGHT.column - 1), this.cardHeight * UPRIGHT.shown)
      : Math.min(reach / (USUAL_COLUMN - 1), card * (isSmall ? 0.76 : 0.42));
    this.#fan = Math.max(roomy, 1.15 * INDEX * card * this.indexScale);

    // The piles stay where they are when a long column makes the cards smaller.
    const span = Math.min(width - 2 * usual * spacing, across * usual * 1.3);
    const left = (width - span) / 2;
    const pitch = Math.min(usual * 1.1, (span - usual * (1 + 2 * spacing)) / (across - 1));
    cells.forEach((cell, i) => {
      this.slots[cell] = { x: left + i * pitch, y: MARGIN };
    });
    FOUNDATIONS.forEach((pile, i) => {
      this.slots[pile] = { x: left + span - usual - (3 - i) * pitch, y: MARGIN };
    });
    const columnsTop = MARGIN + this.cardHeight + ROW_GAP;
    COLUMNS.forEach((column, i) => {
      this.slots[column] = { x: left + (i * (span - usual)) / 7, y: columnsTop };
    });
  }

  /** @param {string} pile @param {number} index @param {number} length @returns {Point} */
  place(pile, index, length) {
    const { x, y } = this.slots[pile];
    const fan = Math.min(this.#fan, this.#reach / (length - 1 || 1));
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
}
