// The four suits as paths in a box of 100 by 100, so that no font is needed.

const leaf = (/** @type {number} */ x, /** @type {number} */ y) =>
  `M${x - 22} ${y}a22 22 0 1 1 44 0a22 22 0 1 1-44 0z`;

/** @type {Record<string, string>} */
const SHAPES = {
  C: `${leaf(50, 25)}${leaf(24, 59)}${leaf(76, 59)}M38 40h24l-8 26q1 19 13 31H33q12-12 13-31z`,
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  H: "M50 95C24 69 3 52 3 31 3 15 14 6 27 6q17 0 23 18 6-18 23-18c13 0 24 9 24 25 0 21-21 38-47 64z",
  S: "M50 1C28 27 5 40 5 59c0 13 9 21 20 21q13 0 21-11-1 18-13 29h34q-12-11-13-29 8 11 21 11c11 0 20-8 20-21C95 40 72 27 50 1z",
};

/**
 * A suit centred on a point; a negative size turns it upside down.
 * @param {string} suit @param {number} x @param {number} y @param {number} size
 */
export function pip(suit, x, y, size, fill = "currentColor") {
  const placement = `translate(${x - size / 2} ${y - size / 2})scale(${size / 100})`;
  return `<path fill="${fill}" stroke="none" transform="${placement}" d="${SHAPES[suit]}"/>`;
}
