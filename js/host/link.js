// One view's line to Python: commands go up, snapshots and answers come down.

/** @import {Snapshot} from "../types.js" */
/** @typedef {import("@anywidget/types").AnyModel<{_snapshot: Snapshot}>} Model */
/**
 * @typedef {object} Answer
 * @property {string} view
 * @property {number} id
 * @property {number} [after] The serial of the snapshot that it follows.
 * @property {any} [data]
 * @property {string} [error]
 * @property {string | null} [reason]
 * @property {number} [progress]
 */
/**
 * @typedef {object} Listener
 * @property {(previous: Snapshot, own: boolean) => void} onSnapshot
 * @property {(text: string, reason: string | null) => void} onRefusal
 * @property {() => void} onHealth
 */

const PATIENCE_MS = 1000;

export class Link {
  /** @type {"well" | "waiting" | "lost"} */
  health = "well";
  #name = Math.random().toString(36).slice(2, 12);
  #sent = 0;
  #handled = 0;
  /** @type {Map<number, {resolve: (data: any) => void, progress?: (part: number) => void}>} */
  #questions = new Map();
  /** @type {Answer[]} */
  #early = [];
  #patience = 0;
  #model;
  #listener;

  /** @param {Model} model @param {Listener} listener @param {AbortSignal} signal */
  constructor(model, listener, signal) {
    this.#model = model;
    this.#listener = listener;
    this.snapshot = model.get("_snapshot");
    const events = Object.entries({
      "change:_snapshot": () => this.#takeSnapshot(),
      "msg:custom": (/** @type {Answer} */ answer) => this.#takeAnswer(answer),
      // Jupyter's widget models fire this when their kernel goes or comes back.
      comm_live_update: () => this.send("ping"),
    });
    for (const [event, handler] of events) model.on(event, handler);
    signal.addEventListener("abort", () => {
      for (const [event, handler] of events) model.off(event, handler);
      clearTimeout(this.#patience);
    });
  }

  get isIdle() {
    return this.#handled === this.#sent;
  }

  /** @param {number} id */
  hasHandled(id) {
    return id <= this.#handled;
  }

  /**
   * Returns the command's id, or 0 if the kernel is gone.
   * @param {string} type @param {object} [details]
   */
  send(type, details = {}) {
    const id = this.#sent + 1;
    try {
      this.#model.send({ ...details, type, id, view: this.#name, seen: this.snapshot.version });
    } catch {
      this.#giveUp();
      return 0;
    }
    const wasIdle = this.isIdle;
    this.#sent = id;
    if (wasIdle) this.#watchForSilence();
    return id;
  }

  /**
   * Resolves with Python's data, or with null if the command was refused or overtaken.
   * @param {string} type @param {object} [details] @param {(part: number) => void} [progress]
   * @returns {Promise<any>}
   */
  ask(type, details = {}, progress = undefined) {
    return new Promise((resolve) => {
      const id = this.send(type, { ...details, reply: true });
      if (id) this.#questions.set(id, { resolve, progress });
      else resolve(null);
    });
  }

  #takeSnapshot() {
    const [previous, next] = [this.snapshot, this.#model.get("_snapshot")];
    if (!(next.serial > previous.serial)) return;
    const handled = Math.max(next.handled[this.#name] ?? 0, this.#handled);
    const own = handled > this.#handled;
    this.snapshot = next;
    this.#handled = handled;
    // Until the opening ping is answered, a script's moves show that all is well.
    if (own || this.#sent <= 1 || this.isIdle) {
      this.health = "well";
      this.#watchForSilence();
    }
    this.#listener.onSnapshot(previous, own);
    for (const answer of this.#early.splice(0)) this.#takeAnswer(answer);
  }

  /** @param {Answer} answer */
  #takeAnswer(answer) {
    if (answer.view !== this.#name) return;
    const question = this.#questions.get(answer.id);
    if (answer.progress !== undefined) question?.progress?.(answer.progress);
    else if ((answer.after ?? 0) > this.snapshot.serial) this.#early.push(answer);
    else {
      this.#questions.delete(answer.id);
      if (answer.error) this.#listener.onRefusal(answer.error, answer.reason ?? null);
      question?.resolve(answer.data ?? null);
    }
  }

  #watchForSilence() {
    clearTimeout(this.#patience);
    if (this.isIdle) return;
    this.#patience = setTimeout(() => {
      this.health = "waiting";
      this.#listener.onHealth();
    }, PATIENCE_MS);
  }

  #giveUp() {
    clearTimeout(this.#patience);
    this.#handled = this.#sent;
    for (const { resolve } of this.#questions.values()) resolve(null);
    this.#questions.clear();
    this.health = "lost";
    this.#listener.onHealth();
  }
}
