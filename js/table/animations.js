// The deal and the win. They only decorate: the cards are already in their places.

import { COLUMNS, FOUNDATIONS } from "../cards/piles.js";
/** @import {Table} from "./table.js" */
import { prefersStillness } from "../dom.js";
import { translation } from "./table.js";

/** @param {Table} table @returns {Animation[]} */
export function deal(table) {
  if (prefersStillness()) return [];
  const { width, height, cardWidth, cardHeight, margin } = table.geometry;
  const from = translation({ x: (width - cardWidth) / 2, y: height - cardHeight - margin });
  return COLUMNS.flatMap((column, across) =>
    table.piles[column].map((card, down) =>
      animate(table, card, [{ transform: from, offset: 0 }], {
        duration: 240,
        delay: (down * COLUMNS.length + across) * 8,
        easing: "ease-out",
        fill: "backwards",
      }),
    ),
  );
}

/** The cards stream out into a wreath around the ending. @param {Table} table */
export function celebrate(table) {
  if (prefersStillness()) return [];
  const { width, height, cardWidth, cardHeight } = table.geometry;
  const cards = FOUNDATIONS.flatMap((pile) => table.piles[pile]);
  return cards.map((card, index) => {
    const angle = (index / cards.length) * 2 * Math.PI;
    const place = translation({
      x:
        (width - cardWidth) / 2 +
        Math.sin(angle) * (Math.min(width, 1.6 * height) / 2 - cardHeight * 0.62),
      y: (height - cardHeight) / 2 - Math.cos(angle) * (height / 2 - cardHeight * 0.62),
    });
    const inWreath = { transform: `${place} rotate(${angle}rad)`, zIndex: index + 20 };
    const frames = [0.16, 0.86].map((offset) => ({ ...inWreath, offset, easing: "ease-in-out" }));
    return animate(table, card, frames, { duration: 4200, delay: (12 - (index % 13)) * 70 });
  });
}

/**
 * @param {Table} table @param {string} card
 * @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing
 */
function animate(table, card, frames, timing) {
  return /** @type {HTMLElement} */ (table.cards.get(card)).animate(frames, timing);
}
