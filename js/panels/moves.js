// The Moves panel: every line of the game as a tree, and writing a study on it.

/** @import {MovesShown as Moves} from "../contract.js" */
/** @import {Snapshot, View} from "../types.js" */
/** @import {Panel} from "./panels.js" */
import { button, h, setText } from "../dom.js";
import { plainIntent } from "../input/queue.js";
import { say, sayAs } from "../language.js";
import { Author } from "../study/author.js";
import { createChapterList } from "../study/chapters.js";
import { createBringingBack, createLineEdits } from "../study/mending.js";
import { MoveTree } from "../study/tree.js";
import { createWriting } from "../study/writing.js";
import { fetching } from "./fetching.js";

/** @param {View} view @returns {Panel} */
export function createMoves(view) {
  /** @type {Moves | null} */
  let moves = null;
  /** The move that was chosen last, until Python has answered. @type {number | null} */
  let chosen = null;
  let shownVersion = -1;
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

  const author = new Author(view);
  const writing = createWriting(author, markUnanswered);
  const chapters = createChapterList(author);
  const [edits, bringingBack] = [createLineEdits(author), createBringingBack(author)];
  const counting = h("p", {}, say("Each step counts as an undo or a redo."));
  const share = button(say("Share"), () => view.panels.open("Share"));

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
      around = undefined;
    }
    moves = fetched;
    shownVersion = fetched.treeVersion;
    setText(summary, whereabouts(fetched));
    tree.show(
      rows,
      chosen ?? current,
      earlier ? more(say("Show earlier moves"), 0) : [],
      later ? more(say("Show later moves"), rows.length - 1) : [],
    );
    if (turnedTo !== null) tree.reveal(turnedTo, true);
    turnedTo = null;
    markUnanswered();
    author.moves = fetched;
    writing.fixMainLine();
  }

  function markUnanswered() {
    tree.markUnanswered(writing.faults()?.faults.map(({ move }) => move) ?? []);
  }

  /** @param {Snapshot} snapshot */
  function draw(snapshot) {
    for (const each of back) each.disabled = !snapshot.canUndo;
    for (const each of on) each.disabled = !snapshot.canGoForward;
    const isWriting = writing.isWriting();
    element.classList.toggle("fc-while-writing", isWriting);
    setText(title, snapshot.title);
    title.hidden = !snapshot.title || isWriting;
    summary.hidden = counting.hidden = isWriting;
    share.hidden = isWriting;
    edits.element.hidden = isWriting || !moves?.hasSideLines;
    edits.update();
    bringingBack.update();
    chapters.update(writing.faults()?.chapters ?? []);
    writing.title.hidden = !isWriting;
    names.hidden = !isWriting && chapters.element.hidden;
  }

  const fetchMoves = fetching(
    view,
    () => view.link.ask("moves", { around }),
    (snapshot) => `${snapshot.treeVersion} ${around}`,
    show,
  );
  const names = h("div", { class: "fc-names" }, writing.title, chapters.element);
  const element = h(
    "div",
    { class: "fc-moves" },
    title,
    names,
    h("div", { class: "fc-row fc-even" }, ...back, ...on),
    summary,
    tree.element,
    bringingBack.element,
    edits.element,
    writing.element,
    share,
    counting,
  );
  return {
    element,
    update(snapshot) {
      if (moves && chosen !== null && view.link.isIdle && shownVersion === snapshot.treeVersion) {
        chosen = null;
        tree.select(moves.current);
      }
      draw(snapshot);
      writing.update(snapshot);
      fetchMoves(snapshot);
    },
    pointedAt: () => (author.held?.use === "draw" ? author.held.pen.sketch : null),
    goBack: () => author.putPenDown(),
    close() {
      author.flush();
      author.putPenDown();
    },
  };
}

/** @param {Moves} moves */
function whereabouts({ rows, played, total, isSideLine }) {
  if (rows.length < 2) return say("No moves yet.");
  return isSideLine
    ? say("At move {played} of {total}, in a side line.", { played, total })
    : say("At move {played} of {total}.", { played, total });
}
