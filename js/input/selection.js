// What the player has picked up, shared by pointer and keyboard, and the moves made with it.

/** @import {Fields, MoveCommand, MoveTaker} from "../types.js" */
/** @import {Intent} from "./queue.js" */
/**
 * Pointers pick a card. Keys pick a pile, which stays right while earlier moves are on their way.
 * @typedef {{card: string} | {pile: string, count?: number}} Pick
 */
import { COLUMNS, cardLabel, locate, pileFor, pileName } from "../cards/piles.js";
import { say } from "../language.js";

export class Selection {
  /** @type {Pick | null} */
  pick = null;
  movesSent = 0;
  #view;

  /** @param {MoveTaker} view */
  constructor(view) {
    this.#view = view;
  }

  /** The picked cards as the table now shows them, with their pile. */
  get held() {
    const { piles } = this.#view.table;
    if (!this.pick) return { pile: "", cards: [] };
    if ("card" in this.pick) return locate(piles, this.pick.card);
    const { pile, count = 1 } = this.pick;
    return { pile, cards: piles[pile]?.slice(-count) ?? [] };
  }

  /** The piles that the pick may go to. A bare pile stands for any card in it. */
  get targets() {
    const { pile, cards } = this.held;
    const isBare = this.pick && "pile" in this.pick && !this.pick.count && pile[0] !== "h";
    const movers = isBare ? (this.#view.table.piles[pile] ?? []) : cards.slice(0, 1);
    return movers.flatMap((card) => this.legalTargets(card).map((to) => pileFor(card, to)));
  }

  /** @param {Pick | null} pick */
  take(pick) {
    this.pick = pick;
    this.#view.redraw();
  }

  /** @param {string} card */
  legalTargets(card) {
    return [...(this.#view.snapshot.legal[card] ?? "")];
  }

  /** Any foundation stands for the card's own. @param {string} pile */
  placeOn(pile) {
    const { pick } = this;
    const to = pile[0];
    if (pick && "card" in pick) {
      // The snapshot's legal moves hold only if nothing else is on its way.
      const isRefused = this.#view.link.isIdle && !this.legalTargets(pick.card).includes(to);
      const words = wayInWords(cardLabel(pick.card), to);
      const intent = this.#moving(pick.card, isRefused ? undefined : to, words);
      this.#send("move", { source: pick.card, to }, intent);
    } else if (pick) {
      const words = wayInWords(pileName(pick.pile), to);
      this.#send("move", { source: pick.pile, to, count: pick.count }, { words });
    }
  }

  /** A double-click. @param {string} card */
  sendOff(card) {
    const { link, snapshot } = this.#view;
    const to = link.isIdle ? snapshot.sendOff[card] : undefined;
    const words = say("{card} home or to a cell", { card: cardLabel(card) });
    this.#send("send_off", { card }, this.#moving(card, to, words));
  }

  /** A one-click move. A card that can move but has no natural place is only picked up.
   * @param {string} card */
  sendOn(card) {
    const { link, snapshot } = this.#view;
    const to = link.isIdle ? snapshot.natural[card] : undefined;
    const words = say("{card} to its natural place", { card: cardLabel(card) });
    if (link.isIdle && !to && this.legalTargets(card).length) this.take({ card });
    else this.#send("one_click", { card }, this.#moving(card, to, words));
  }

  /**
   * @param {string} card @param {string | undefined} to Where to draw it meanwhile.
   * @param {string} words @returns {Intent}
   */
  #moving(card, to, words) {
    const { pile: from, cards } = locate(this.#view.table.piles, card);
    // Only a column fans out, so a run would vanish anywhere else.
    const canBeDrawn = to && (cards.length === 1 || COLUMNS.includes(to));
    const way = canBeDrawn ? { from, to: pileFor(card, to) } : undefined;
    return { card, way, words };
  }

  /** @template {MoveCommand} C @param {C} type @param {Fields<C>} details @param {Intent} intent */
  #send(type, details, intent) {
    this.pick = null;
    this.movesSent += 1;
    this.#view.act(type, details, intent);
  }
}

/** @param {string} source @param {string} to */
const wayInWords = (source, to) =>
  to === "h"
    ? say("{source} to its foundation", { source })
    : say("{source} to {pile}", { source, pile: pileName(to) });
