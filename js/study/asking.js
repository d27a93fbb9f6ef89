// Takes the reader's try at a question, with the board's own pointer or from a list.

/** @import {Viewer} from "./viewer.js" */
/**
 * @typedef {object} Question
 * @property {number[]} answers Their rows. There is at least one.
 * @property {string} [hint]
 * @property {string} [task] A goal, and which move of the way there this is.
 * @property {boolean} [goesOn] The goal takes further moves.
 * @property {[card: string, to: string, words: string, transfers: string, row: number][]} tries
 *   Every legal move. Its row is 0 if the study does not have it.
 * @typedef {{card: string, to: string, words: string, transfers: string, row: number}} Try
 */
import { button, field, h, select, setText } from "../dom.js";
import { Pointer } from "../input/pointer.js";
import { Selection } from "../input/selection.js";
import { say } from "../language.js";

/** A MoveTaker, as a board's view is. */
export class Asking {
  link = { isIdle: true };
  /** @type {Try[]} */
  #tries = [];
  #prompt = h("p", { role: "status" });
  #list = select({});
  #hint = button(say("Hint"), () => this.#viewer.caption.showHint());
  #viewer;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    this.root = viewer.root;
    this.table = viewer.table;
    this.signal = viewer.signal;
    /** @type {Selection} */
    this.selection = new Selection(this);
    /** @type {Pointer} */
    this.pointer = new Pointer(this);
    const tryListed = () => viewer.attempt(this.#tries[this.#list.selectedIndex]);
    this.element = h(
      "div",
      { class: "fc-asking" },
      this.#prompt,
      h(
        "div",
        { class: "fc-row" },
        field(say("Your move"), this.#list),
        button(say("Try it"), tryListed),
        this.#hint,
        button(say("Show answer"), () => viewer.showAnswer()),
      ),
    );
  }

  get snapshot() {
    /** @type {Record<string, string>} */
    const legal = {};
    for (const { card, to } of this.#tries) legal[card] = (legal[card] ?? "") + to;
    return { legal, sendOff: {}, natural: {}, options: { one_click: false } };
  }

  update() {
    const { row, tried, root } = this.#viewer;
    const tries = tried?.at === row.id ? [] : (row.question?.tries ?? []);
    this.#tries = tries.map(([card, to, words, transfers, row]) => {
      return { card, to, words, transfers, row };
    });
    this.pointer.cancel();
    this.selection.take(null);
    this.element.hidden = !tries.length;
    this.#hint.hidden = !row.question?.hint;
    root.classList.toggle("fc-asks", tries.length > 0);
    this.#list.replaceChildren(...this.#tries.map(({ words }) => h("option", {}, words)));
    setText(this.#prompt, say("Your turn. Move a card on the table, or choose a move here."));
  }

  beginInput() {
    this.#viewer.root.focus({ preventScroll: true });
    return this.#tries.length > 0;
  }

  /** A double click names no target, and means home or else a cell.
   * @param {string} _type @param {{source?: string, card?: string, to?: string}} [details] */
  act(_type, { source, card = source, to } = {}) {
    const own = this.#tries.filter((move) => move.card === card);
    const targets = to ? [to] : [..."habcdefg"];
    const [move] = targets.flatMap((target) => own.filter((each) => each.to === target));
    this.redraw();
    if (move) this.#viewer.attempt(move);
    else setText(this.#prompt, say("The rules do not allow that move. Try another."));
  }

  find() {}

  redraw() {
    const { table, selection } = this;
    const picked = selection.held.cards.map((card) => table.cards.get(card));
    table.mark("data-selected", picked);
  }
}
