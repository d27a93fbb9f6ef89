// Steps through a line of moves on the table, without changing the game.

import { carried, FOUNDATIONS, RANKS, unpackPiles, unpackTransfers } from "../cards/piles.js";
/** @import {Mark} from "../contract.js" */
/** @import {Fields, Piles, View} from "../types.js" */
import { button, h, setText } from "../dom.js";
import { say } from "../language.js";

const MS_FOR_A_MOVE = 1300;

export class Line {
  /** The position before each move, and the one after the last.
   * @type {{piles: Piles, mark: Mark | null, text: string, marks?: string[]}[]} */
  #frames = [];
  #index = 0;
  #timer = 0;
  /** The playback's preview, for as long as it is this line's. @type {object | null} */
  #preview = null;
  #previous = button(say("Previous"), () => this.step(-1));
  #next = button(say("Next"), () => this.step(1));
  #play = button(say("Play"), () => (this.#timer ? this.step(0) : this.#playOn()));
  element = h("span", { class: "fc-line" }, this.#previous, this.#next, this.#play);
  /** The panel that shows the line has this button, as there is no room under the table. */
  keeper = button(say("Keep this line"), () => this.#keep(), {
    title: say("Add it to Moves as a side line"),
  });
  /** Until it has been kept. @type {Fields<"keep_line"> | null} */
  #unkept = null;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get isShown() {
    return this.#preview !== null && this.#preview === this.#view.playback.preview;
  }

  /**
   * @param {Fields<"line">} line Without `before`, it starts from here.
   * @param {string} ending What to say of the last position, unless the game is won in it.
   * @param {{playsItself?: boolean, marks?: string[], firstMarks?: string[]}} [options]
   *   The marks are for that position, and the first marks for the one that the line starts from.
   */
  async show(line, ending, { playsItself = false, marks = [], firstMarks = [] } = {}) {
    this.#view.settle();
    const found = await this.#view.link.ask("line", line);
    if (!found) return;
    this.#unkept = line;
    let piles = unpackPiles(found.piles);
    this.#frames = found.steps.map(({ mark, text, transfers }, index) => {
      const frame = {
        piles,
        mark,
        marks: index ? [] : firstMarks,
        text: say("Preview, {number} of {count}. {move}", {
          number: index + 1,
          count: found.steps.length,
          move: text,
        }),
      };
      for (const { from, to, count } of unpackTransfers(transfers)) {
        piles = carried(piles, from, to, count);
      }
      return frame;
    });
    const isWon = FOUNDATIONS.every((pile) => piles[pile].length === RANKS.length);
    this.#frames.push({
      piles,
      mark: null,
      text: isWon ? say("Every card is home.") : ending,
      marks,
    });
    this.#index = 0;
    this.step(0);
    if (playsItself) this.#playSoon();
  }

  /** @param {number} by */
  step(by) {
    const { playback, notice } = this.#view;
    this.#pause();
    this.#index = Math.min(Math.max(this.#index + by, 0), this.#frames.length - 1);
    const { piles, mark, text, marks = [] } = this.#frames[this.#index];
    playback.showPreview(piles, mark);
    this.#preview = playback.preview;
    notice.point(text, marks, "preview");
  }

  update() {
    if (!this.isShown) this.#pause();
    this.element.hidden = !this.isShown || this.#frames.length < 2;
    this.keeper.hidden = this.element.hidden || Boolean(this.#view.snapshot.lesson);
    this.keeper.disabled = !this.#unkept;
    this.#previous.disabled = this.#index === 0;
    for (const each of [this.#next, this.#play]) each.disabled = this.#isAtTheEnd;
    setText(this.#play, this.#timer ? say("Stop") : say("Play"));
  }

  async #keep() {
    const [line, { link, notice }] = [this.#unkept, this.#view];
    this.#unkept = null;
    this.#pause();
    if (line && (await link.ask("keep_line", line))) {
      notice.say(say("The line is kept. Moves shows it."), "preview");
    }
  }

  get #isAtTheEnd() {
    return this.#index === this.#frames.length - 1;
  }

  #playOn() {
    this.step(1);
    this.#playSoon();
  }

  #playSoon() {
    if (!this.#isAtTheEnd) this.#timer = setTimeout(() => this.#playOn(), MS_FOR_A_MOVE);
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
