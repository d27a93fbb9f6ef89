// The buttons that rearrange a study's lines, and the one that brings back what was removed.

/** @import {Author} from "./author.js" */
import { button, h, setText } from "../dom.js";
import { say } from "../language.js";

/** What any player may do to their lines. @param {Author} author */
export function createLineEdits(author) {
  const { view } = author;
  const promote = button(say("Make main line"), () => view.act("promote"));
  const remove = atTheMove(author, say("Delete from here"), "delete_move");
  return {
    element: h("div", { class: "fc-row" }, promote, remove),
    update() {
      promote.disabled = !author.moves?.isSideLine;
      remove.disabled = !view.snapshot.canUndo;
      remove.value = `${author.moves?.current}`;
    },
  };
}

/** Those, and what only an author needs. @param {Author} author */
export function createLineTools(author) {
  const { view } = author;
  const edits = createLineEdits(author);
  const up = button(say("Move line up"), () => view.act("move_side_line", { places: -1 }));
  const down = button(say("Move line down"), () => view.act("move_side_line", { places: 1 }));
  const start = atTheMove(author, say("Start the chapter from here"), "start_chapter_here");
  edits.element.classList.add("fc-pairs");
  edits.element.append(up, down, start);
  return {
    element: edits.element,
    update() {
      edits.update();
      up.disabled = !author.moves?.canMoveUp;
      down.disabled = !author.moves?.canMoveDown;
      start.disabled = !view.snapshot.canUndo || view.snapshot.status === "won";
    },
  };
}

/** @param {Author} author */
export function createBringingBack(author) {
  const words = h("span");
  const bringBack = button(say("Bring it back"), () => {
    author.view.act("bring_back_part", { count: Number(bringBack.value) });
  });
  const dismiss = button(
    "×",
    () => {
      dismissed = said();
      author.view.redraw();
    },
    { "aria-label": say("Hide this") },
  );
  const said = () => JSON.stringify(author.moves?.removed);
  let dismissed = "";
  const element = h("div", { class: "fc-row fc-deleted" }, words, bringBack, dismiss);
  return {
    element,
    update() {
      const removed = author.moves?.removed;
      element.hidden = !removed || said() === dismissed;
      if (!element.hidden) dismissed = "";
      setText(words, removed?.text ?? "");
      bringBack.value = `${removed?.count}`;
    },
  };
}

/** @param {Author} author @param {string} name @param {"delete_move" | "start_chapter_here"} command */
function atTheMove(author, name, command) {
  return button(name, () => {
    const { moves, view } = author;
    author.flush();
    if (moves) view.act(command, { game: moves.game, move: moves.current });
  });
}
