// The buttons that put the game on the clipboard.

/** @import {Fields, Part, View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";

/** @param {View} view @returns {Part} */
export function createCopying(view) {
  let copiedVersion = -1;
  const copied = h("textarea", {
    readonly: "",
    rows: 5,
    "aria-label": say("Copied text"),
    hidden: "",
  });

  /** @param {Fields<"copy">["form"]} form */
  async function copy(form) {
    const asked = view.link.ask("copy", { form });
    // WebKit opens its clipboard only during the click, so the text is promised before it is here.
    const written = writeToClipboard(asked.then((answer) => answer?.text ?? Promise.reject()));
    const answer = await asked;
    if (!answer) return;
    copiedVersion = answer.treeVersion;
    copied.hidden = false;
    copied.value = answer.text;
    if (await written) view.notice.say(say("Copied."));
    else {
      copied.select();
      view.notice.say(
        say("The browser keeps its clipboard closed. Copy the selected text yourself."),
      );
    }
  }

  return {
    element: h(
      "div",
      { class: "fc-row" },
      button(say("Copy as Python"), () => copy("python")),
      button(say("Copy game"), () => copy("game")),
      button(say("Copy position"), () => copy("position")),
      button(say("Copy study"), () => copy("study"), {
        title: say("Every line, with its comments"),
      }),
      copied,
    ),
    update({ treeVersion }) {
      if (treeVersion > copiedVersion) copied.hidden = true;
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
