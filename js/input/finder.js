// Find a card: marks the cards that go with one. Python says which they are, and where.

/** @import {View} from "../types.js" */

export class Finder {
  /** @type {{place: string, cards: string[]} | null} */
  found = null;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {string} place A card or a foundation. */
  async find(place) {
    const { link, notice } = this.#view;
    const related = await link.ask("related", { place });
    if (!related) return;
    this.found = { place, cards: related.cards };
    notice.say(related.text, "found");
  }

  /** Returns whether anything was marked. */
  clear() {
    if (!this.found) return false;
    this.found = null;
    this.#view.notice.clear("found");
    return true;
  }
}
