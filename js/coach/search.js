// A panel's search: its progress bar, and the buttons that stop it and run it again.

/** @import {SoFar} from "../contract.js" */
/** @import {Reply, View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";

/** @typedef {"analyze" | "review" | "progress"} Searching */

/** @template {Searching} C */
export class PanelSearch {
  /** The version of the cards that it was last run for. */
  version = -1;
  /** Stands for the run that is under way. @type {object | null} */
  #run = null;
  #isWhole = false;
  #progress;
  #running;
  #again;
  #view;
  #command;
  #show;

  /**
   * @param {View} view @param {C} command @param {{underWay: string, again: string}} words
   * @param {(found: Reply<C>) => void} show Given what is known so far, and then the answer.
   */
  constructor(view, command, words, show) {
    this.#view = view;
    this.#command = command;
    this.#show = show;
    this.#progress = h("progress", { max: 1, "aria-label": words.underWay });
    const stop = button(say("Stop"), () => this.stop());
    this.#running = h("div", { class: "fc-searching" }, this.#progress, stop);
    this.#again = button(words.again, () => this.run(), { class: "fc-primary" });
    this.elements = [this.#running, this.#again];
  }

  async run() {
    const view = this.#view;
    const run = {};
    [this.#run, this.version] = [run, view.snapshot.version];
    this.#progress.removeAttribute("value");
    view.redraw();
    /** @param {Reply<Searching> | SoFar | null} found */
    const take = (found) => {
      if (run !== this.#run || !found) return;
      if ("progress" in found) this.#progress.value = found.progress;
      if (Object.keys(found).some((key) => key !== "progress"))
        this.#show(/** @type {Reply<C>} */ (found));
      view.redraw();
    };
    /** @type {Searching} */
    const command = this.#command;
    const answer = await view.link.ask(command, {}, take);
    take(answer);
    if (run !== this.#run) return;
    [this.#run, this.#isWhole] = [null, Boolean(answer)];
    view.redraw();
  }

  stop() {
    if (this.#run) this.#view.link.send("stop_search", { kind: this.#command });
  }

  /** @param {boolean} canRun */
  update(canRun) {
    const isCurrent = this.#isWhole && this.version === this.#view.snapshot.version;
    this.#running.hidden = !this.#run;
    this.#again.hidden = Boolean(this.#run) || isCurrent || !canRun;
  }
}
