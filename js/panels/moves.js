/** @import {Snapshot, View} from "../types.js" */
import { button, h } from "../dom.js";
import { fetching } from "./fetching.js";

/** @param {View} view */
export function createMoves(view) {
  let total = 0;
  let copiedVersion = -1;
  /** @param {number} played */
  const goTo = (played) => view.act("go_to", { played });
  const back = [button("First", () => goTo(0)), button("Back", () => view.act("undo"))];
  const on = [button("Forward", () => view.act("redo")), button("Last", () => goTo(total))];
  const summary = h("p");
  const list = h("div", { class: "fc-move-list" });
  const copied = h("textarea", { readonly: "", rows: 5, "aria-label": "Copied text", hidden: "" });

  /** @param {string} form */
  async function copy(form) {
    const asked = view.link.ask("copy", { form });
    // WebKit opens its clipboard only during the click, so the text is promised before it is here.
    const written = writeToClipboard(asked.then((answer) => answer.text));
    const answer = await asked;
    if (!answer) return;
    copiedVersion = view.snapshot.version;
    copied.hidden = false;
    copied.value = answer.text;
    if (await written) view.notice.say("Copied.");
    else {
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
      if (snapshot.version !== copiedVersion) copied.hidden = true;
      fetchMoves(snapshot);
    },
  };
}

/** Returns whether the browser allowed it. @param {Promise<string>} text */
async function writeToClipboard(text) {
  const type = "text/plain";
  const blob = text.then((whole) => new Blob([whole], { type }));
  try {
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
    return true;
  } catch {
    return false;
  }
}
