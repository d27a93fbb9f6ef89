// The page's sentences, made from whole templates with named places, which gettext can extract.
// A template must be a literal in the call, and the call must be made when the text is drawn.

/** @typedef {Record<string, string | number>} Places */

/**
 * @typedef {object} Catalogue As language/catalogues.py gives it. English has an empty one.
 * @property {string} [language]
 * @property {string} [forms] For each count below 200, which plural form it takes.
 * @property {Record<string, string | string[]>} [messages]
 */

/** Each view has its own, because the bundle runs afresh for it.
 * @type {Catalogue} */
let catalogue = {};

/** @param {Catalogue} chosen */
export function speak(chosen) {
  catalogue = chosen;
}

/** For the `lang` attribute. */
export const languageTag = () => catalogue.language ?? "en";

/** @param {string} template @param {Places} [places] */
export const say = (template, places = {}) =>
  filled(`${catalogue.messages?.[template] || template}`, places);

/** For a short template whose English has several meanings. `context` tells which is meant.
 * @param {string} context @param {string} template @param {Places} [places] */
export const sayAs = (context, template, places = {}) =>
  filled(`${catalogue.messages?.[`${context}\x04${template}`] || template}`, places);

/** The template that fits `count`, which fills the place {count}.
 * @param {string} one @param {string} several @param {number} count @param {Places} [places] */
export function sayCount(one, several, count, places = {}) {
  const form = Number(catalogue.forms?.[count < 200 ? count : 100 + (count % 100)]);
  const template = catalogue.messages?.[one]?.[form] || (count === 1 ? one : several);
  return filled(template, { ...places, count });
}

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
