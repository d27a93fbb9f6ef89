// Piles of cards as plain data, and their spoken names.

/** @import {Piles, Transfer} from "../types.js" */
import { say, sayAs, withCommas } from "../language.js";

export const RANKS = "A23456789TJQK";
export const COLUMNS = [..."12345678"];
export const FOUNDATIONS = ["hc", "hd", "hh", "hs"];
export const CELLS = [..."abcdefg"];
export const DECK = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));

/** @param {string} suit In either case. */
function suitName(suit) {
  const names = [say("clubs"), say("diamonds"), say("hearts"), say("spades")];
  return names["CDHS".indexOf(suit.toUpperCase())];
}

/** @param {string} rank */
const rankName = (rank) =>
  ({ A: say("ace"), T: "10", J: say("jack"), Q: say("queen"), K: say("king") })[rank] ?? rank;

/** @param {string} card */
export const cardName = ([rank, suit]) =>
  say("{rank} of {suit}", { rank: rankName(rank), suit: suitName(suit) });

/** @param {string[]} cards */
export const cardNames = (cards) => withCommas(cards.map(cardName));

/** As Python writes it, such as "10♥". @param {string} card */
export const cardLabel = ([rank, suit]) =>
  (rank === "T" ? "10" : rank) + "♣♦♥♠"["CDHS".indexOf(suit)];

/** @param {string} pile */
export function pileName(pile) {
  if (COLUMNS.includes(pile)) return say("column {number}", { number: pile });
  if (CELLS.includes(pile)) return say("cell {letter}", { letter: pile });
  return say("foundation of {suit}", { suit: suitName(pile[1]) });
}

/** @param {Piles} piles @param {string} pile */
export function describePile(piles, pile) {
  const shown = FOUNDATIONS.includes(pile) ? piles[pile].slice(-1) : piles[pile];
  const cards = cardNames(shown) || sayAs("a pile", "empty");
  if (COLUMNS.includes(pile)) return say("Column {number}: {cards}", { number: pile, cards });
  if (CELLS.includes(pile)) return say("Cell {letter}: {cards}", { letter: pile, cards });
  return say("Foundation of {suit}: {cards}", { suit: suitName(pile[1]), cards });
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
