// What the player has picked up, shared by pointer and keyboard, and the moves made with it.

/** @import {View} from "../types.js" */
/**
 * Pointers pick a card. Keys pick a pile, which stays right while earlier moves are on their way.
 * @typedef {{card: string} | {pile: string, count?: number}} Pick
 */
import { locate, pileFor } from "../cards/piles.js";

export class Selection {
  /** @type {Pick | null} */
  pick = null;
  #view;

  /** @param {View} view */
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
    if (pick && "card" in pick) this.#send("move", { source: pick.card, to }, pick.card, to);
    else if (pick) this.#send("move", { source: pick.pile, to, count: pick.count });
  }

  /** A double-click. @param {string} card */
  sendOff(card) {
    this.#send("send_off", { card }, card, this.#view.snapshot.sendOff[card]);
  }

  /** @param {string} type @param {object} details @param {string} [card] @param {string} [to] */
  #send(type, details, card, to) {
    const { link, playback } = this.#view;
    // The snapshot's legal moves hold only if nothing else is on its way.
    const isSure = card && to && link.isIdle && this.legalTargets(card).includes(to);
    this.pick = null;
    const command = this.#view.act(type, details);
    if (command && isSure) playback.drawEarly(command, card, pileFor(card, to));
    this.#view.redraw();
  }
}
