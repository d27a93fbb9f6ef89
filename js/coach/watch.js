// Plays the solution: it shows each hint for as long as it takes to read, and then follows it.

/** @import {Snapshot, View} from "../types.js" */
import { button, field, h, setText } from "../dom.js";
import { say } from "../language.js";

const MS_FOR_A_WORD = 280;
const MS_TO_SEE_A_MOVE = 700;
const READING_PACE = 4;

/** Some languages put no space between words. @param {string} text */
const wordCount = (text) => text.match(/\p{sc=Han}{1,2}|[^\s\p{sc=Han}]+/gu)?.length ?? 0;

export class Watch {
  /** Stands for the run that is under way. @type {object | null} */
  #run = null;
  #timer = 0;
  #speed = h("input", { type: "range", min: 3, max: 10, value: READING_PACE });
  #pace = field(say("Pace"), this.#speed);
  #button;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#button = button(say("Watch"), () => (this.#run ? this.stop() : this.#start()), {
      title: say("Let the coach play on"),
    });
    this.element = h("span", { class: "fc-watch" }, this.#button, this.#pace);
    view.signal.addEventListener("abort", () => {
      this.#run = null;
      clearTimeout(this.#timer);
    });
  }

  get isRunning() {
    return this.#run !== null;
  }

  stop() {
    if (!this.#run) return;
    this.#run = null;
    clearTimeout(this.#timer);
    this.#view.link.send("stop_search", { kind: "watch" });
    this.#view.redraw();
  }

  /** @param {Snapshot} snapshot */
  update(snapshot) {
    setText(this.#button, this.#run ? say("Stop") : say("Watch"));
    this.#button.disabled = snapshot.status !== "playing" || this.#view.link.health === "lost";
  }

  #start() {
    this.#view.settle();
    this.#run = {};
    this.#step(this.#run);
  }

  /** @param {object} run */
  async #step(run) {
    const { link } = this.#view;
    const hint = await link.ask("watch");
    if (run !== this.#run) return;
    if (!hint?.goesOn) return this.stop();
    await this.#wait(wordCount(hint.text) * MS_FOR_A_WORD);
    const isMade = await link.ask("follow_hint");
    if (run !== this.#run) return;
    if (!isMade || this.#view.snapshot.status !== "playing") return this.stop();
    await this.#wait(MS_TO_SEE_A_MOVE);
    this.#step(run);
  }

  /** It never ends if the watching is stopped. @param {number} ms At the pace of reading. */
  #wait(ms) {
    const scaled = ms * 0.5 ** (this.#speed.valueAsNumber - READING_PACE);
    return new Promise((resolve) => {
      this.#timer = setTimeout(resolve, scaled);
    });
  }
}
