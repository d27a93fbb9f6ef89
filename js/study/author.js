// What the writing controls share: the move that they write on, and the boxes that hold typed words.

/** @import {Command, Fields, View} from "../types.js" */
/** @import {MovesShown as Moves} from "../contract.js" */
/** @import {TypedCommand} from "./typing.js" */
import { Pen } from "./pen.js";
import { TypedBox } from "./typing.js";

/** After these, another chapter is on the board. */
const CHANGE_CHAPTER = ["open_chapter", "delete_chapter", "start_chapter_here", "bring_back_part"];

export class Author {
  /** @type {Moves | null} */
  moves = null;
  /** What the pen is held for, if it is. @type {{use: "draw" | "pick", pen: Pen} | null} */
  held = null;
  /** The move whose question was last worked on, until the cards move. */
  askedAt = "";
  /** @type {TypedBox[]} */
  #boxes = [];

  /** @param {View} view */
  constructor(view) {
    this.view = view;
  }

  /** The move that the author takes for the present one, which Python may not have come to yet. */
  get target() {
    const { snapshot, queue } = this.view;
    if (!queue.last) return { game: snapshot.game, move: snapshot.move };
    return queue.last.move === undefined ? {} : { game: snapshot.game, move: queue.last.move };
  }

  /** The same, to be compared. */
  get place() {
    return JSON.stringify(this.target);
  }

  /** As `target`, for what belongs to the whole chapter. */
  get chapterTarget() {
    const { snapshot, queue } = this.view;
    return CHANGE_CHAPTER.some((type) => queue.has(type)) ? {} : { game: snapshot.game, move: 0 };
  }

  /** What is written on that move, once Python has said. */
  get here() {
    const { game, move } = this.target;
    const { moves } = this;
    return moves && moves.game === game && moves.current === move ? moves : undefined;
  }

  /** The moves, unless a change has come since they were fetched. */
  get latest() {
    const { moves } = this;
    return moves?.treeVersion === this.view.snapshot.treeVersion ? moves : undefined;
  }

  /** @param {HTMLInputElement | HTMLTextAreaElement} input @param {TypedCommand} command */
  box(input, command) {
    const box = new TypedBox(this.view, input, command);
    this.#boxes.push(box);
    return box;
  }

  flush() {
    for (const box of this.#boxes) box.flush();
  }

  /** Write on the present move.
   * @template {"annotate" | "introduce" | "draw" | "set_goal" | "set_move_limit"} C
   * @param {C} command @param {Fields<C>} details */
  write(command, details) {
    this.flush();
    this.askedAt = command === "set_goal" || "ask" in details ? this.place : "";
    /** @type {Command} */
    const type = command;
    this.view.link.send(type, { ...this.target, ...details });
  }

  /** From now on the cards stay, and a click or a drag on them gives places.
   * @param {"draw" | "pick"} use @param {string} advice @param {(places: string) => void} take */
  takePen(use, advice, take) {
    const { view } = this;
    this.putPenDown();
    view.selection.take(null);
    this.held = { use, pen: new Pen(view, take) };
    this.held.pen.take();
    view.notice.say(advice);
  }

  /** Returns whether it was held. */
  putPenDown() {
    const { held } = this;
    if (!held) return false;
    this.held = null;
    held.pen.putDown();
    this.view.notice.clear();
    return true;
  }
}

/** Scroll the panel, and never the notebook, as far as it takes to show an element from its top.
 * @param {HTMLElement} element */
export function reveal(element) {
  const panel = element.closest(".fc-panel-body");
  if (!panel) return;
  const [it, room] = [element, panel].map((each) => each.getBoundingClientRect());
  panel.scrollBy(0, Math.max(Math.min(it.bottom + 6 - room.bottom, it.top - room.top), 0));
}
