// Portraits for the jack, queen and king, on a card of 100 by 140.

import { pip } from "./suits.js";

const [GOLD, SKIN, STEEL, INK, WHITE] = ["#eab93c", "#f9dcbd", "#d5dde6", "#3a2a22", "#fffdf6"];

/** @type {Record<string, {robe: string, trim: string, hair: string, sky: string}>} */
const HOUSES = {
  C: { robe: "#23694a", trim: "#a82c3b", hair: "#7a4524", sky: "#e3efdc" },
  D: { robe: "#cf5a22", trim: "#27508f", hair: "#b4501f", sky: "#fcefd2" },
  H: { robe: "#b81f36", trim: "#27508f", hair: "#e2a63d", sky: "#fbe4df" },
  S: { robe: "#283f78", trim: "#a82c3b", hair: "#38303a", sky: "#dfe8f5" },
};

/** @param {string} fill @param {string} d */
const shape = (fill, d) => `<path fill="${fill}" d="${d}"/>`;

/** @param {string} fill @param {number} r @param {number[][]} centres */
const dots = (fill, r, ...centres) =>
  centres.map(([x, y]) => `<circle fill="${fill}" cx="${x}" cy="${y}" r="${r}"/>`).join("");

const FACE =
  shape(SKIN, "M45 88h10v13l-5 5-5-5z") +
  shape(SKIN, "M37 64h26v13c0 10-6 17-13 17s-13-7-13-17z") +
  `<g stroke="none">${dots("#f2ad9b", 2.6, [41.5, 81], [58.5, 81])}` +
  `${dots(INK, 1.4, [44.5, 75.5], [55.5, 75.5])}</g>` +
  shape("none", "M41 72q3.5-2 6.5 0m5 0q3-2 6.5 0M50.5 76l-2 6h3");

/** @typedef {(house: typeof HOUSES.C) => {behind: string, before: string}} Figure */

/** @type {Record<string, Figure>} */
const FIGURES = {
  J: ({ hair, trim }) => ({
    behind:
      shape(hair, "M35 64h30l4 22q-6 6-12 1H43q-6 5-12-1z") +
      shape("#8a5a2b", "M16 62h3v71h-3z") +
      shape(STEEL, "M17.5 42l4.5 13-4.5 9L13 55z"),
    before:
      shape(WHITE, "M39 97l11 8-8 6-8-11zm22 0l-11 8 8 6 8-11z") +
      shape("none", "M46 86.5q4 3 8 0") +
      shape(WHITE, "M58 58q4-17 25-17-2 15-21 20z") +
      shape("none", "M60 59q8-11 18-15") +
      shape(trim, "M35 65q-9-4-3-10 10-9 26-6 14 3 12 11l-5 5z") +
      shape(GOLD, "M35 62q15-4 30 0v5q-15-4-30 0z") +
      dots(WHITE, 2.4, [60, 62]),
  }),
  Q: ({ hair, trim }) => ({
    behind: shape(hair, "M36 61h28q7 10 5 22 7 12 1 24H30q-6-12 1-24-2-12 5-22z"),
    before:
      shape(SKIN, "M45 96v2l-8 3q13 16 26 0l-8-3v-2q-5 2-10 0z") +
      dots(WHITE, 1.5, [43, 101], [46.2, 103.5], [50, 104.5], [53.8, 103.5], [57, 101]) +
      shape(hair, "M35 77V61h30v16q-4-9-15-12-11 3-15 12z") +
      '<path fill="#c5283d" stroke="none" d="M46 86.5q2-2 4-.7 2-1.3 4 .7-4 4.5-8 0z"/>' +
      shape(GOLD, "M37 63l-4-13 10 6 7-12 7 12 10-6-4 13q-13-4-26 0z") +
      dots(WHITE, 2, [33, 49], [50, 43], [67, 49]) +
      dots(trim, 2, [50, 55]) +
      shape("#3f8a4d", "M81 92h1.5v22l-1.5 6zm1 14q1-7 7-7-1 7-7 7z") +
      dots("#e8758c", 3.4, [82, 83], [86.5, 86.5], [84.8, 91.5], [79.2, 91.5], [77.5, 86.5]) +
      dots(GOLD, 2.4, [82, 87.7]),
  }),
  K: ({ trim }) => ({
    behind: shape("#e4e1dc", "M35 62h30q6 14 5 27H30q-1-13 5-27z"),
    before:
      shape(WHITE, "M38 96l-17 8q5 12 22 10l7-6 7 6q17 2 22-10l-17-8z") +
      dots(INK, 0.7, [29, 105], [37, 108], [63, 108], [71, 105]) +
      shape("#e4e1dc", "M37 79q4 7 13 5 9 2 13-5 3 20-13 29-16-9-13-29z") +
      shape(WHITE, "M50 83q-7-1-10 6 7 1 10-3 3 4 10 3-3-7-10-6z") +
      shape("none", "M47.5 91h5M46 96l1 5m7-5l-1 5") +
      shape(trim, "M37 58q0-13 13-13t13 13z") +
      shape(GOLD, "M35 66l-4-19 11 9 8-14 8 14 11-9-4 19z") +
      shape("none", "M34 61h32") +
      dots(GOLD, 2.1, [31, 46], [50, 41.5], [69, 46]) +
      dots(trim, 1.8, [50, 55]) +
      shape(STEEL, "M83 50l3.5 7v53h-7V57z") +
      shape(GOLD, "M75 109h16v4h-6v12h-4v-12h-6z"),
  }),
};

/** @param {string} rank @param {string} suit */
export function portrait(rank, suit) {
  const house = HOUSES[suit];
  const { behind, before } = FIGURES[rank](house);
  return (
    `<rect x="7" y="36" width="86" height="97" rx="4" fill="${house.sky}"/>` +
    `<g stroke="${INK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">` +
    behind +
    shape(house.robe, "M14 133q0-28 24-35h24q24 7 24 35z") +
    shape(GOLD, "M33 100l4-1 3 34h-5zm34 0l-4-1-3 34h5z") +
    shape(WHITE, "M37 99h26l-3 34H40z") +
    FACE +
    before +
    `</g>${pip(suit, 50, 122.5, 15)}` +
    '<rect x="7" y="36" width="86" height="97" rx="4" fill="none" stroke="currentColor"/>'
  );
}
