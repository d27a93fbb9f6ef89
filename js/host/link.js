// One view's line to Python: commands go up, snapshots and answers come down.

/** @import {Answer} from "../contract.js" */
/** @import {Catalogue} from "../language.js" */
/** @import {Command, Details, OnNews, Reply, Snapshot} from "../types.js" */
import { restoreHearing } from "./hearing.js";

/** @typedef {import("@anywidget/types").AnyModel<{_snapshot: Snapshot, _catalogue: Catalogue}>} Model */
/**
 * @typedef {object} Listener
 * @property {(previous: Snapshot, own: boolean) => void} onSnapshot
 * @property {(refusal: Answer) => void} onRefusal
 * @property {() => void} onHealth
 * @property {(isUnanswered: boolean) => void} onTraffic
 */

const PATIENCE_MS = 1000;
// A little longer than Python leaves between two snapshots.
const CONTINUE_MS = 40;
// Another program may have a file open for a moment, and Python does not wait for it.
const WRITE_AGAIN_MS = 2000;

export class Link {
  /** @type {"well" | "waiting" | "lost"} */
  health = "well";
  /** It is lost because it can send but not hear, so anything sent would be done unseen. */
  isDeaf = false;
  #name = Math.random().toString(36).slice(2, 12);
  #sent = 0;
  #handled = 0;
  /** @type {Map<number, {resolve: (data: any) => void, onNews?: (news: any) => void}>} */
  #questions = new Map();
  /** @type {Answer[]} */
  #early = [];
  #patience = 0;
  #receivedAt = performance.now();
  #nextContinue = 0;
  #nextWrite = 0;
  /** How many commands went before the "continue" that awaits its answer. @type {number | null} */
  #continuedAfter = null;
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
    restoreHearing(model).then((hears) => {
      this.isDeaf = !hears;
      if (this.isDeaf) this.#giveUp();
    });
    // The kernel may be shut down while nobody is looking, and the files must have the time.
    const keepClock = () =>
      (this.snapshot.clock.running || this.snapshot.lesson) && this.send("keep_clock");
    document.addEventListener("visibilitychange", () => document.hidden && keepClock(), { signal });
    signal.addEventListener("abort", () => {
      for (const [event, handler] of events) model.off(event, handler);
      keepClock();
      clearTimeout(this.#patience);
      clearTimeout(this.#nextContinue);
      clearTimeout(this.#nextWrite);
    });
  }

  /** The seconds on the game's clock, which the page keeps going between snapshots. */
  get elapsed() {
    const { elapsed, running } = this.snapshot.clock;
    return elapsed + (running ? (performance.now() - this.#receivedAt) / 1000 : 0);
  }

  /** The id of the latest command. */
  get sent() {
    return this.#sent;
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
   * @template {Command} C @param {C} type @param {Details<C>} details
   */
  send(type, ...[fields]) {
    return this.#send({ ...fields, type });
  }

  /** For what the player did. If it waits behind a running cell, it still counts as of now.
   * @template {Command} C @param {C} type @param {Details<C, unknown>[0]} fields */
  sendAsOfNow(type, fields) {
    return this.#send({ ...fields, type, at: this.elapsed });
  }

  /** @param {object} command */
  #send(command) {
    const id = this.#sent + 1;
    if (!this.#post({ ...command, id, seen: this.snapshot.version })) return 0;
    const wasIdle = this.isIdle;
    this.#sent = id;
    if (wasIdle) this.#watchForSilence();
    this.#reportTraffic();
    return id;
  }

  /**
   * Resolves with Python's data, or with null if the command was refused or overtaken.
   * @template {Command} C @param {C} type @param {Details<C, OnNews<C>>} details
   * @returns {Promise<Reply<C> | null>}
   */
  ask(type, ...[fields, onNews]) {
    return new Promise((resolve) => {
      const id = this.#send({ ...fields, type, reply: true });
      if (id) this.#questions.set(id, { resolve, onNews });
      else resolve(null);
    });
  }

  /** Returns whether it went. @param {object} message */
  #post(message) {
    if (this.isDeaf) return false;
    // Pyodide has no None for null or undefined, so a missing value is a missing key.
    const entries = Object.entries(message).filter(([, value]) => (value ?? null) !== null);
    try {
      this.#model.send({ ...Object.fromEntries(entries), view: this.#name });
      return true;
    } catch {
      this.#giveUp();
      return false;
    }
  }

  /** Python searches, and sends what it has held back, only while it answers a message. */
  #continue() {
    clearTimeout(this.#nextContinue);
    if (this.#continuedAfter !== null) return;
    this.#continuedAfter = this.#sent;
    this.#post({ type: "continue" });
  }

  #continueSoon() {
    clearTimeout(this.#nextContinue);
    this.#nextContinue = setTimeout(() => this.#continue(), CONTINUE_MS);
  }

  #takeSnapshot() {
    const [previous, next] = [this.snapshot, this.#model.get("_snapshot")];
    if (!(next.serial > previous.serial)) return;
    const handled = Math.max(next.handled[this.#name] ?? 0, this.#handled);
    const own = handled > this.#handled;
    this.snapshot = next;
    this.#receivedAt = performance.now();
    this.#handled = handled;
    // A later command has been answered, so a broken connection lost that answer.
    if (handled > (this.#continuedAfter ?? handled)) this.#continuedAfter = null;
    if (next.unfinished) this.#continueSoon();
    clearTimeout(this.#nextWrite);
    if (next.filesAreBehind) this.#nextWrite = setTimeout(() => this.send("ping"), WRITE_AGAIN_MS);
    // Until the opening ping is answered, a script's moves show that all is well.
    if (own || this.#sent <= 1 || this.isIdle) {
      this.health = "well";
      this.#watchForSilence();
    }
    this.#listener.onSnapshot(previous, own);
    for (const answer of this.#early.splice(0)) this.#takeAnswer(answer);
    this.#reportTraffic();
  }

  /** @param {Answer} answer */
  #takeAnswer(answer) {
    if (answer.view !== this.#name) return;
    if ((answer.after ?? 0) > this.snapshot.serial) this.#early.push(answer);
    else if (answer.id === undefined) {
      this.#continuedAfter = null;
      if (answer.unfinished) this.#continue();
      else if (this.snapshot.unfinished && this.snapshot.serial > (answer.after ?? 0)) {
        this.#continueSoon();
      }
    } else if (answer.news) this.#questions.get(answer.id)?.onNews?.(answer.news);
    else {
      const question = this.#questions.get(answer.id);
      this.#questions.delete(answer.id);
      if (answer.error) this.#listener.onRefusal(answer);
      question?.resolve(answer.data ?? null);
      this.#reportTraffic();
    }
  }

  /** A search that is under way counts as an answer. */
  #reportTraffic() {
    const isAsking = this.#questions.size > 0 && !this.snapshot.unfinished;
    this.#listener.onTraffic(!this.isIdle || isAsking);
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
    this.#continuedAfter = null;
    this.health = "lost";
    this.#listener.onHealth();
    this.#reportTraffic();
  }
}
