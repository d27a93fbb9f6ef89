// The Moves panel: every line of the game as a tree, and ways to copy it.

/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "./panels.js" */
/** @import {Row} from "../study/tree.js" */
/**
 * @typedef {object} Moves As commands/moves.py sends them.
 * @property {number} round
 * @property {Row[]} rows Those around the present move.
 * @property {number} unshown How many more there are.
 * @property {number} current
 * @property {number} end The last move that can be redone.
 * @property {number} played
 * @property {number} total
 * @property {number} fromHere How many moves deleting the present one would take.
 * @property {boolean} hasSideLines
 * @property {boolean} isSideLine
 * @property {boolean} isMainLineFixed
 * @property {string} title
 * @property {string} glyph
 * @property {string} text
 * @property {string[][]} arrows
 * @property {string[]} marks
 * @property {boolean} ask
 */
import { button, h, setText } from "../dom.js";
import { paragraph, say, sayAs, sayCount } from "../language.js";
import { MoveTree } from "../study/tree.js";
import { Writing } from "../study/writing.js";
import { createCopying } from "./copying.js";
import { fetching } from "./fetching.js";

/** @param {View} view @returns {Panel} */
export function createMoves(view) {
  /** @type {Moves | null} */
  let moves = null;
  /** The move that was chosen last, until Python has answered. @type {number | null} */
  let chosen = null;
  let shownVersion = -1;
  let isConfirming = false;

  /** @param {number} move */
  function goTo(move) {
    chosen = move;
    view.act("go_to", { move });
  }
  const tree = new MoveTree((move) => {
    goTo(move);
    tree.select(move, true);
  });
  const back = [
    button(sayAs("move", "First"), () => goTo(0)),
    button(sayAs("move", "Back"), () => view.act("undo")),
  ];
  const on = [
    button(sayAs("move", "Forward"), () => view.act("redo")),
    button(sayAs("move", "Last"), () => moves && goTo(moves.end)),
  ];
  const title = h("div", { role: "heading", "aria-level": 3 });
  const summary = h("p");

  /** @param {boolean} asks */
  function confirm(asks) {
    isConfirming = asks;
    draw(view.snapshot);
    (asks ? cancel : remove).focus();
  }
  const promote = button(say("Make main line"), () => view.act("promote"));
  const remove = button(say("Delete from here"), () => confirm(true));
  const cancel = button(say("Cancel"), () => confirm(false));
  const reallyRemove = button(say("Delete"), () => {
    isConfirming = false;
    view.act("delete_move", { round: moves?.round, move: moves?.current });
  });
  const question = h("span");
  const edits = h("div", { class: "fc-row" }, promote, remove);
  const confirmation = h("div", { class: "fc-row", role: "alert" }, question, cancel, reallyRemove);
  const writing = new Writing(view);
  const copying = createCopying(view);

  /** @param {Moves} fetched */
  function show(fetched) {
    if (fetched.current !== moves?.current) isConfirming = false;
    moves = fetched;
    shownVersion = view.snapshot.treeVersion;
    setText(title, fetched.title);
    setText(summary, whereabouts(fetched));
    setText(
      question,
      sayCount("Delete {count} move for good?", "Delete {count} moves for good?", fetched.fromHere),
    );
    tree.show(fetched.rows, chosen ?? fetched.current);
    writing.show(fetched);
  }

  /** @param {Snapshot} snapshot */
  function draw(snapshot) {
    for (const each of back) each.disabled = !snapshot.canUndo;
    for (const each of on) each.disabled = !snapshot.canRedo;
    title.hidden = !moves?.title || writing.isOn;
    tree.element.classList.toggle("fc-while-writing", writing.isOn);
    edits.hidden = isConfirming || !(moves?.hasSideLines || writing.isOn);
    confirmation.hidden = !isConfirming;
    promote.disabled = !moves?.isSideLine;
    remove.disabled = !snapshot.canUndo;
  }

  const fetchMoves = fetching(view, "moves", (snapshot) => snapshot.treeVersion, show);
  return {
    element: h(
      "div",
      { class: "fc-moves" },
      title,
      h("div", { class: "fc-row fc-even" }, ...back, ...on),
      summary,
      tree.element,
      edits,
      confirmation,
      writing.element,
      copying.element,
      h("p", {}, say("Each step counts as an undo or a redo.")),
    ),
    update(snapshot) {
      if (moves && chosen !== null && view.link.isIdle && shownVersion === snapshot.treeVersion) {
        chosen = null;
        tree.select(moves.current);
      }
      draw(snapshot);
      writing.update(snapshot);
      copying.update(snapshot);
      fetchMoves(snapshot);
    },
    pointedAt: () => writing.sketch,
    close: () => writing.close(),
  };
}

/** @param {Moves} moves */
function whereabouts({ rows, played, total, isSideLine, unshown }) {
  if (rows.length < 2) return say("No moves yet.");
  return paragraph(
    isSideLine
      ? say("At move {played} of {total}, in a side line.", { played, total })
      : say("At move {played} of {total}.", { played, total }),
    unshown ? say("Only the nearest moves are listed.") : "",
  );
}
