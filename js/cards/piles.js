// Piles of cards as plain data, and their spoken names.

/** @import {Piles, Transfer} from "../types.js" */

export const RANKS = "A23456789TJQK";
export const COLUMNS = [..."12345678"];
export const FOUNDATIONS = ["hc", "hd", "hh", "hs"];
export const CELLS = [..."abcdefg"];
export const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** @type {Record<string, string>} */
const SUIT_NAMES = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @param {string} card */
export const cardName = (card) =>
  `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1].toLowerCase()]}`;

/** As Python writes it, such as "10♥". @param {string} card */
export const cardLabel = ([rank, suit]) =>
  (rank === "T" ? "10" : rank) + "♣♦♥♠"["CDHS".indexOf(suit)];

/** @param {string} pile */
export function pileName(pile) {
  if (COLUMNS.includes(pile)) return `column ${pile}`;
  return CELLS.includes(pile) ? `cell ${pile}` : `foundation of ${SUIT_NAMES[pile[1]]}`;
}

/** @param {Piles} piles @param {string} pile */
export function describePile(piles, pile) {
  const cards = FOUNDATIONS.includes(pile) ? piles[pile].slice(-1) : piles[pile];
  return `${pileName(pile)}: ${cards.map(cardName).join(", ") || "empty"}`;
}

/** The pile that a target such as "h" means for a card. @param {string} card @param {string} to */
export const pileFor = (card, to) => (to[0] === "h" ? `h${card[1].toLowerCase()}` : to);

/** @param {Record<string, string>} packed @returns {Piles} */
export function unpackPiles(packed) {
  return Object.fromEntries(
    Object.entries(packed).map(([pile, cards]) => [pile, cards.match(/../g) ?? []]),
  );
}

/** @param {string} packed @returns {Transfer[]} */
export function unpackTransfers(packed) {
  return (packed.match(/\S+/g) ?? []).map((word) => {
    const [kind, from, to, count] = word.split(":");
    return { kind, from, to, count: Number(count) };
  });
}

/** @param {Piles} piles @param {string} from @param {string} to @param {number} count */
export function carried(piles, from, to, count) {
  return {
    ...piles,
    [from]: piles[from].slice(0, -count),
    [to]: [...piles[to], ...piles[from].slice(-count)],
  };
}

/** A card's pile, and the card with all that lie on it. @param {Piles} piles @param {string} card */
export function locate(piles, card) {
  const pile = Object.keys(piles).find((name) => piles[name].includes(card)) ?? "";
  return { pile, cards: piles[pile].slice(piles[pile].indexOf(card)) };
}
