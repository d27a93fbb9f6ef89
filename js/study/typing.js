// A box whose words go to Python as they are typed, and always to the move that they were begun at.

/** @import {Fields, Snapshot, View} from "../types.js" */
/** @typedef {Pick<Fields<"annotate">, "game" | "move">} Target What is missing is wherever Python has got to. */
/** @typedef {"annotate" | "introduce" | "set_title" | "set_hint" | "name_chapter"} TypedCommand */

const TYPING_PAUSE_MS = 400;

/** In a file, or else under the board's picture in the notebook. @param {Snapshot} snapshot */
export const keepsWords = ({ hasFile, still }) => hasFile || Boolean(still);

export class TypedBox {
  /** What is being typed. `was` is the text that Python last heard of.
   * @type {{target: Target, was: string, command: number} | null} */
  #draft = null;
  #shown = "";
  /** @type {Target} */
  #target = {};
  #timer = 0;
  #command;
  #view;

  /** @param {View} view @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {TypedCommand} command */
  constructor(view, input, command) {
    this.input = input;
    this.#command = command;
    this.#view = view;
    input.addEventListener("input", () => {
      this.#draft ??= { target: this.#target, was: this.#shown, command: view.link.sent };
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
      view.notice.clear();
    });
    input.addEventListener("blur", () => {
      this.flush();
      view.redraw();
    });
  }

  /** Whether it must stay in sight, even if Python has no words for it. */
  get isInUse() {
    return this.#draft !== null;
  }

  /** Whether its words are for a move that a cell or another view has since left. */
  get isLeftBehind() {
    return this.#draft !== null && !isSame(this.#draft.target, this.#target);
  }

  /** @param {Target} target @param {string | undefined} text Python's, if that is up to date. */
  show(target, text) {
    const { link, focused, queue, snapshot } = this.#view;
    const draft = this.#draft;
    this.input.readOnly = link.health === "lost" || !keepsWords(snapshot);
    if (draft) {
      const hasGoneOn = (queue.last?.command ?? 0) > draft.command;
      // Python has answered the commands that the words were typed after.
      if (!hasGoneOn && draft.target.move === undefined) draft.target = target;
      const isReplaced = text !== undefined && link.isIdle && focused !== this.input;
      if (hasGoneOn || (isReplaced && !this.input.readOnly)) this.#draft = null;
    }
    const hasMoved = !isSame(target, this.#target) || draft !== this.#draft;
    this.#target = target;
    if (!this.#draft && (text !== undefined || hasMoved)) {
      this.#shown = text ?? "";
      if (this.input.value !== this.#shown) this.input.value = this.#shown;
    }
  }

  flush() {
    const [draft, text] = [this.#draft, this.input.value];
    if (!draft || text === draft.was) return;
    this.#view.link.send(this.#command, { ...draft.target, was: draft.was, text });
    draft.was = text;
  }
}

/** @param {Target} one @param {Target} other */
function isSame(one, other) {
  return one.game === other.game && one.move === other.move;
}
