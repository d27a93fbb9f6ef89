// The page's sentences, made from whole templates with named places, which gettext can extract.
// A template must be a literal in the call, and the call must be made when the text is drawn.

/** @typedef {Record<string, string | number>} Places */

/** @param {string} template @param {Places} [places] */
export const say = (template, places = {}) => filled(template, places);

/** For a short template whose English has several meanings. `context` tells which is meant.
 * @param {string} _context @param {string} template @param {Places} [places] */
export const sayAs = (_context, template, places = {}) => filled(template, places);

/** The template that fits `count`, which fills the place {count}.
 * @param {string} one @param {string} several @param {number} count @param {Places} [places] */
export const sayCount = (one, several, count, places = {}) =>
  filled(count === 1 ? one : several, { ...places, count });

/** Whole sentences, one after another. Empty ones are left out.
 * @param {(string | false | undefined)[]} sentences */
export const paragraph = (...sentences) =>
  sentences.reduce(
    (/** @type {string} */ first, second) =>
      first && second
        ? sayAs("one sentence after another", "{first} {second}", { first, second })
        : first || second || "",
    "",
  );

/** For example "a, b, c". @param {string[]} items */
export const withCommas = ([head = "", ...rest]) =>
  rest.reduce((first, second) => sayAs("in a list", "{first}, {second}", { first, second }), head);

/** @param {string} template @param {Places} places */
const filled = (template, places) => template.replace(/\{(\w+)\}/g, (_, name) => `${places[name]}`);
