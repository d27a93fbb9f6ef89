// Plays the solution, by asking Python for one move at a time.

/** @import {Snapshot, View} from "../types.js" */
import { button, field, h, setText } from "../dom.js";

export class Watch {
  /** Stands for the run that is under way. @type {object | null} */
  #run = null;
  #timer = 0;
  #speed = h("input", { type: "range", min: 0, max: 10, value: 4 });
  #pace = field("Pace", this.#speed);
  #button;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#button = button("Watch", () => (this.#run ? this.stop() : this.#start()), {
      title: "Let the coach play on",
    });
    this.element = h("span", { class: "fc-watch" }, this.#button, this.#pace);
    view.signal.addEventListener("abort", () => {
      this.#run = null;
      clearTimeout(this.#timer);
    });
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
    setText(this.#button, this.#run ? "Stop" : "Watch");
    this.#button.disabled = snapshot.status !== "playing" || this.#view.link.health === "lost";
    this.#pace.hidden = !this.#run;
  }

  #start() {
    this.#view.settle();
    this.#run = {};
    this.#step(this.#run);
  }

  /** @param {object} run */
  async #step(run) {
    const view = this.#view;
    const answer = await view.link.ask("watch");
    if (run !== this.#run) return;
    if (answer) view.notice.say(answer.text, "hint");
    if (!answer?.goesOn) return this.stop();
    // From four seconds a move, to read each reason, down to a tenth of one.
    this.#timer = setTimeout(() => this.#step(run), 4000 * 0.7 ** this.#speed.valueAsNumber);
  }
}
