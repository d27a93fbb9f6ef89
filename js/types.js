// The shapes that freecell_widget/widget/snapshot.py sends, and what the parts of a view share.
// A value that Python does not have is a missing key, and never null.

/**
 * @typedef {Record<string, string[]>} Piles Cards by pile, deepest first.
 * @typedef {{kind: string, from: string, to: string, count: number}} Transfer
 * @typedef {{cards: string[], pile: string}} Mark A recommended move.
 * @typedef {{cells: number, supermove: string, autoplay: string, take_back: boolean}} Rules
 * @typedef {{arrows: string[][], marks: string[], caption?: string}} Drawing Of cards and piles.
 * @typedef {{x: number, y: number}} Point
 */

/**
 * @typedef {object} Menu
 * @property {boolean} canBringBack
 * @property {boolean} canReturn
 * @property {{name: string, title: string, done: number, steps: number}[]} given A teacher's.
 * @property {Rules} rules
 * @property {number} [limit]
 * @property {{deal: number, line?: string}} daily It has a line to send once it is won.
 * @property {number} maxCells
 * @property {Record<string, string>} languages Each by its own name.
 * @property {Record<string, string>} supermoves
 * @property {Record<string, string>} autoplays
 * @property {[name: string, title: string, isFinished: boolean][]} lessons
 */

/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} title
 * @property {boolean} isTeachers
 * @property {number} step
 * @property {number} steps
 * @property {string} text
 * @property {number} [maxMoves]
 * @property {"trying" | "done" | "failed"} state
 * @property {string} verdict
 * @property {boolean} isThinking The last move has no verdict yet.
 * @property {boolean} isToRead
 * @property {string} preface What to know before the text.
 * @property {string} news What the last attempt has changed.
 * @property {string} outcomes A letter for each step: d done, s skipped, f failed or o open.
 * @property {number} left How many steps are not done.
 * @property {boolean} isReplay Whether all were done before the lesson was opened.
 * @property {"lesson" | "practice" | "trainer"} kind
 * @property {string} [choice] The puzzles that the trainer keeps to.
 * @property {boolean} hasPuzzles
 * @property {string} [next]
 */

/**
 * @typedef {object} Options
 * @property {string} theme
 * @property {boolean} four_colors
 * @property {number} move_delay
 * @property {boolean} show_outlook
 * @property {boolean} show_targets
 * @property {boolean} one_click
 * @property {boolean} show_clock
 * @property {boolean} show_move_count
 * @property {string} language
 */

/**
 * @typedef {object} Snapshot
 * @property {number} serial Rises with each snapshot.
 * @property {number} version Rises when the cards change.
 * @property {number} treeVersion Also rises when a line or a comment changes.
 * @property {number} round Rises with each deal.
 * @property {string} game The game's id.
 * @property {number} move The present move, as Moves knows it.
 * @property {Record<string, number>} handled Each view's last command.
 * @property {boolean} unfinished Python has a search under way, or may hold a snapshot back.
 * @property {Record<string, string>} piles
 * @property {Record<string, string>} legal For each card that can move, its target piles.
 * @property {Record<string, string>} sendOff Where a double-click sends each card.
 * @property {Record<string, string>} natural Where one click sends each card, if that is on.
 * @property {string} transfers The latest ones; the last has the number transferCount.
 * @property {number} transferCount
 * @property {"playing" | "paused" | "won" | "timed_out"} status
 * @property {number} [deal]
 * @property {string} [level]
 * @property {number} moveCount
 * @property {number} played How many moves lead here. Unlike moveCount, undos lower it.
 * @property {Mark & {from: string}} [lastMove]
 * @property {number} hints
 * @property {{elapsed: number, running: boolean, limit?: number}} clock
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} hasForked The last move left another line behind.
 * @property {boolean} canFinish
 * @property {boolean} canBringBack Nothing has been played since another game was replaced.
 * @property {boolean} pastGame The game on the board is one from Results.
 * @property {boolean} afterSupermove
 * @property {boolean} stuck
 * @property {boolean} knownLost The coach has told the player that this position is lost.
 * @property {{cards: number, why: string}} runLimit
 * @property {string[]} needed
 * @property {{text: string, outlook: string, aim?: string, mark?: Mark}} [hint]
 * @property {{text: string, marks: string[]}} [nudge] Until its aim is reached or given up.
 * @property {"searching" | "winnable" | "unwinnable" | "unknown"} [outlook]
 * @property {string} [loss] Why the game is lost, where the outlook is shown.
 * @property {Menu} [menu]
 * @property {Lesson} [lesson]
 * @property {string} [leftLesson] The title of an unfinished lesson that a new game replaced.
 * @property {Drawing} [drawing] A teacher's.
 * @property {Options} options
 * @property {boolean} hasJournal
 * @property {string} [learner] The name under which the journal was handed in.
 * @property {string} [saveProblem]
 * @property {string} model The id of the widget's model.
 * @property {string} [still] The class of the board's picture, once a notebook holds one.
 */

/**
 * @typedef {object} Part A piece of the board that redraws itself from the snapshot.
 * @property {HTMLElement} element
 * @property {(snapshot: Snapshot) => void} update
 */

/** @typedef {import("./view.js").View} View */

/**
 * @typedef {object} MoveTaker What takes the moves that are made on a table: a view, or a question.
 * @property {HTMLElement} root
 * @property {AbortSignal} signal
 * @property {import("./table/table.js").Table} table
 * @property {import("./input/selection.js").Selection} selection
 * @property {{isIdle: boolean}} link
 * @property {Pick<Snapshot, "legal" | "sendOff" | "natural"> & {options: Pick<Options, "one_click">}} snapshot
 * @property {(means: "pointer") => boolean} beginInput
 * @property {(type: string, details: object, intent: import("./input/queue.js").Intent) => unknown} act
 * @property {(place: string) => unknown} find
 * @property {() => void} redraw
 */

export {};
