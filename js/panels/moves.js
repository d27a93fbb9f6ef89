// The Moves panel: every line of the game as a tree, and ways to copy it.

/** @import {MovesShown as Moves} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "./panels.js" */
import { button, h, setText } from "../dom.js";
import { plainIntent } from "../input/queue.js";
import { say, sayAs, sayCount } from "../language.js";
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
  /** The place in the whole list that the player has turned to. @type {number | undefined} */
  let around;
  /** The row to bring into view when that part arrives. @type {number | null} */
  let turnedTo = null;

  /** @param {number} move */
  function goTo(move) {
    chosen = move;
    around = undefined;
    view.act("go_to", { move }, { ...plainIntent("go_to"), move });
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
    button(sayAs("move", "Forward"), () => view.act("forward")),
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
    if (moves) view.act("delete_move", { game: moves.game, move: moves.current });
  });
  const question = h("span");
  const edits = h("div", { class: "fc-row" }, promote, remove);
  const confirmation = h("div", { class: "fc-row", role: "alert" }, question, cancel, reallyRemove);
  const writing = new Writing(view);
  const copying = createCopying(view);

  /** A button that lists the moves around a row. @param {string} name @param {number} row */
  function more(name, row) {
    const turn = () => {
      if (!moves) return;
      around = moves.earlier + row;
      turnedTo = moves.rows[row].id;
      view.redraw();
    };
    return [button(name, turn, { class: "fc-more" })];
  }

  /** @param {Moves} fetched */
  function show(fetched) {
    const { rows, earlier, later, current, game } = fetched;
    if (current !== moves?.current || game !== moves.game) {
      isConfirming = false;
      around = undefined;
    }
    moves = fetched;
    shownVersion = fetched.treeVersion;
    setText(title, fetched.title);
    setText(summary, whereabouts(fetched));
    setText(
      question,
      sayCount("Delete {count} move for good?", "Delete {count} moves for good?", fetched.fromHere),
    );
    tree.show(
      rows,
      chosen ?? current,
      earlier ? more(say("Show earlier moves"), 0) : [],
      later ? more(say("Show later moves"), rows.length - 1) : [],
    );
    if (turnedTo !== null) tree.reveal(turnedTo, true);
    turnedTo = null;
    writing.show(fetched);
  }

  /** @param {Snapshot} snapshot */
  function draw(snapshot) {
    for (const each of back) each.disabled = !snapshot.canUndo;
    for (const each of on) each.disabled = !snapshot.canGoForward;
    title.hidden = !moves?.title || writing.isOn;
    tree.element.classList.toggle("fc-while-writing", writing.isOn);
    edits.hidden = isConfirming || !(moves?.hasSideLines || writing.isOn);
    confirmation.hidden = !isConfirming;
    promote.disabled = !moves?.isSideLine;
    remove.disabled = !snapshot.canUndo;
  }

  const fetchMoves = fetching(
    view,
    () => view.link.ask("moves", { around }),
    (snapshot) => `${snapshot.treeVersion} ${around}`,
    show,
  );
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
function whereabouts({ rows, played, total, isSideLine }) {
  if (rows.length < 2) return say("No moves yet.");
  return isSideLine
    ? say("At move {played} of {total}, in a side line.", { played, total })
    : say("At move {played} of {total}.", { played, total });
}
