// The shapes that freecell_widget/widget/snapshot.py sends, and what the parts of a view share.

/**
 * @typedef {Record<string, string[]>} Piles Cards by pile, deepest first.
 * @typedef {{kind: string, from: string, to: string, count: number}} Transfer
 * @typedef {{cards: string[], pile: string}} Mark A recommended move.
 * @typedef {{cells: number, supermove: string, autoplay: string, take_back: boolean}} Rules
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @typedef {object} Menu
 * @property {boolean} canReturn
 * @property {Rules} rules
 * @property {number | null} limit
 * @property {number} maxCells
 * @property {Record<string, string>} supermoves
 * @property {Record<string, string>} autoplays
 * @property {[name: string, title: string, isFinished: boolean][]} lessons
 */

/**
 * @typedef {object} Lesson
 * @property {string} title
 * @property {number} step
 * @property {number} steps
 * @property {string} text
 * @property {number | null} maxMoves
 * @property {"trying" | "done" | "failed"} state
 * @property {string} verdict
 * @property {boolean} passed
 * @property {string | null} next
 */

/**
 * @typedef {object} Options
 * @property {string} theme
 * @property {boolean} four_colors
 * @property {number} move_delay
 * @property {boolean} show_outlook
 * @property {boolean} show_targets
 */

/**
 * @typedef {object} Snapshot
 * @property {number} serial Rises with each snapshot.
 * @property {number} version Rises when the cards change.
 * @property {number} round Rises with each deal.
 * @property {Record<string, number>} handled Each view's last command.
 * @property {Record<string, string>} piles
 * @property {Record<string, string>} legal For each card that can move, its target piles.
 * @property {string} transfers The latest ones; the last has the number transferCount.
 * @property {number} transferCount
 * @property {"playing" | "paused" | "won" | "timed_out"} status
 * @property {number | null} deal
 * @property {string | null} level
 * @property {number} moveCount
 * @property {number} hints
 * @property {{elapsed: number, running: boolean, limit: number | null}} clock
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 * @property {boolean} canBringBack
 * @property {boolean} afterSupermove
 * @property {boolean} stuck
 * @property {{cards: number, why: string}} runLimit
 * @property {string[]} needed
 * @property {{text: string, mark: Mark | null} | null} hint
 * @property {"searching" | "winnable" | "unwinnable" | "unknown" | null} outlook
 * @property {Menu | null} menu
 * @property {Lesson | null} lesson
 * @property {Options} options
 * @property {string | null} saveProblem
 */

/**
 * @typedef {object} Part A piece of the board that redraws itself from the snapshot.
 * @property {HTMLElement} element
 * @property {(snapshot: Snapshot) => void} update
 */

/** @typedef {import("./view.js").View} View */

export {};
