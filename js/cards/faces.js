// Card faces: a bold rank at top left and the suit at top right, readable when fanned.

import { portrait } from "./courts.js";
import { pip } from "./suits.js";

// Each row of pips is one in the middle or two at the sides, at a height from 0 to 1.
/** @type {Record<string, {sides: number[], middle: number[]}>} */
const PIPS = {
  2: { sides: [], middle: [0, 1] },
  3: { sides: [], middle: [0, 0.5, 1] },
  4: { sides: [0, 1], middle: [] },
  5: { sides: [0, 1], middle: [0.5] },
  6: { sides: [0, 0.5, 1], middle: [] },
  7: { sides: [0, 0.5, 1], middle: [0.25] },
  8: { sides: [0, 0.5, 1], middle: [0.25, 0.75] },
  9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [0.5] },
  T: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
  const { sides, middle } = PIPS[rank];
  const size = sides.length > 3 ? 20 : 23;
  /** @param {number} x @param {number} at */
  const draw = (x, at) => pip(suit, x, 51 + at * 69, at > 0.5 ? -size : size);
  return [
    ...sides.map((at) => draw(26, at) + draw(74, at)),
    ...middle.map((at) => draw(50, at)),
  ].join("");
}

/** @param {string} suit */
function ace(suit) {
  const ring = '<circle cx="50" cy="85" fill="none" pathLength="96" ';
  return (
    `${ring}r="39" stroke="#d9a92f" stroke-width="7" stroke-dasharray=".6 3.4"/>` +
    `${ring}r="37" stroke="#d9a92f" stroke-width="3" stroke-dasharray=".6 3.4" stroke-dashoffset="2"/>` +
    `${ring}r="33" stroke="currentColor" stroke-width="1.2"/>` +
    pip(suit, 50, suit === "H" ? 87 : 84, 44) +
    pip(suit, 50, 85, 13, "#f3cf67")
  );
}

/** @param {string} card */
export function face([rank, suit]) {
  const art = rank === "A" ? ace(suit) : rank in PIPS ? pips(rank, suit) : portrait(rank, suit);
  return (
    '<svg viewBox="0 0 100 140" preserveAspectRatio="xMidYMin" aria-hidden="true">' +
    `<text class="fc-rank" x="6" y="27">${rank === "T" ? "10" : rank}</text>` +
    `<g class="fc-corner">${pip(suit, 82, 16, 23)}</g>` +
    `<g class="fc-art">${art}</g><g class="fc-plain">${pip(suit, 50, 103, 56)}</g></svg>`
  );
}

/** The faint suit on an empty foundation. @param {string} suit */
export const emblem = (suit) =>
  `<svg viewBox="0 0 100 140" aria-hidden="true">${pip(suit, 50, 70, 46)}</svg>`;
