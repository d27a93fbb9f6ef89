// What the parts of a view share. All that Python sends or takes is in contract.d.ts.

/** @import {Commands, Fronts, Options, Sent} from "./contract.js" */
/**
 * @typedef {Record<string, string[]>} Piles Cards by pile, deepest first.
 * @typedef {{kind: string, from: string, to: string, count: number}} Transfer
 * @typedef {{x: number, y: number}} Point
 * @typedef {Sent & Partial<Fronts> & {front: keyof Fronts}} Snapshot
 * @typedef {keyof Commands} Command
 */
/** @template {Command} C @typedef {Commands[C]["fields"]} Fields */
/** @template {Command} C @typedef {Commands[C]["reply"]} Reply */
/** @template {Command} C @typedef {(news: Commands[C]["news"]) => void} OnNews */
/**
 * The arguments after a command's name. Its fields can be left out if it needs none.
 * @template {Command} C @template [Last=never]
 * @typedef {{} extends Fields<C> ? [Fields<C>?, Last?] : [Fields<C>, Last?]} Details
 */

/**
 * @typedef {object} Part A piece of the board that redraws itself from the snapshot.
 * @property {HTMLElement} element
 * @property {(snapshot: Snapshot) => void} update
 */

/** @typedef {import("./view.js").View} View */

/** @typedef {"move" | "send_off" | "one_click"} MoveCommand */

/**
 * @typedef {object} MoveTaker What takes the moves that are made on a table: a view, or a question.
 * @property {HTMLElement} root
 * @property {AbortSignal} signal
 * @property {import("./table/table.js").Table} table
 * @property {import("./input/selection.js").Selection} selection
 * @property {{isIdle: boolean}} link
 * @property {Pick<Snapshot, "legal" | "sendOff" | "natural"> & {options: Pick<Options, "one_click">}} snapshot
 * @property {(means: "pointer") => boolean} beginInput
 * @property {(type: MoveCommand, fields: Fields<MoveCommand>, intent: import("./input/queue.js").Intent) => unknown} act
 * @property {(place: string) => unknown} find
 * @property {() => void} redraw
 */

export {};
