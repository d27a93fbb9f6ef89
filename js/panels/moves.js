/** @import {Snapshot, View} from "../types.js" */
import { button, h } from "../dom.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createMoves(view) {
  let total = 0;
  /** @param {number} played */
  const goTo = (played) => view.act("go_to", { played });
  const back = [button("First", () => goTo(0)), button("Back", () => view.act("undo"))];
  const on = [button("Forward", () => view.act("redo")), button("Last", () => goTo(total))];
  const summary = h("p");
  const list = h("div", { class: "fc-move-list" });
  const copied = h("textarea", { readonly: "", rows: 5, "aria-label": "Copied text", hidden: "" });

  /** @param {string} form */
  async function copy(form) {
    const answer = await view.link.ask("copy", { form });
    if (!answer) return;
    copied.hidden = false;
    copied.value = answer.text;
    try {
      await navigator.clipboard.writeText(answer.text);
      view.notice.say("Copied.");
    } catch {
      copied.select();
      view.notice.say("The browser keeps its clipboard closed. Copy the selected text yourself.");
    }
  }

  /** @param {{first: number, played: number, total: number, moves: string[][]}} line */
  function show(line) {
    total = line.total;
    summary.textContent = total ? `At move ${line.played} of ${total}.` : "No moves yet.";
    const hadFocus = list.matches(":focus-within");
    const buttons = line.moves.map(([notation, words], index) => {
      const number = line.first + index;
      const move = button(notation, () => goTo(number), {
        title: `${number}. ${words}`,
        "aria-current": `${number === line.played}`,
      });
      move.classList.toggle("fc-ahead", number > line.played);
      return move;
    });
    list.replaceChildren(...buttons);
    const current = buttons[line.played - line.first];
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
    if (hadFocus) (current ?? view.root).focus({ preventScroll: true });
  }

  const fetchMoves = fetching(view, "moves", (snapshot) => snapshot.version, show);
  return {
    element: h(
      "div",
      {},
      h("div", { class: "fc-row" }, ...back, ...on),
      summary,
      list,
      h("p", {}, "Each step counts as an undo or a redo."),
      h(
        "div",
        { class: "fc-row" },
        button("Copy as Python", () => copy("python")),
        button("Copy game", () => copy("game")),
        button("Copy position", () => copy("position")),
      ),
      copied,
    ),
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      for (const each of back) each.disabled = !snapshot.canUndo;
      for (const each of on) each.disabled = !snapshot.canRedo;
      fetchMoves(snapshot);
    },
  };
}
