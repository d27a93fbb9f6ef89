// The Share panel: what is on the board as a file, a link, or a text to paste.

/** @import {Fields, View} from "../types.js" */
/** @import {Panel} from "../panels/panels.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";
import { createDelivery, siteAddress } from "./downloads.js";

/** @param {View} view @returns {Panel} */
export function createShare(view) {
  const site = siteAddress();
  const delivery = createDelivery();
  const copied = h("textarea", { readonly: "", rows: 3, "aria-label": say("Copied text") });
  copied.hidden = true;
  let shownVersion = view.snapshot.treeVersion;

  /** @param {string} name @param {string} use @param {() => unknown} action */
  function way(name, use, action) {
    const element = button(name, action, { "aria-label": name, "aria-description": use });
    element.append(h("small", {}, use));
    return element;
  }

  /** @param {string} name @param {string} use @param {Fields<"share">["form"]} form */
  const file = (name, use, form) =>
    way(name, use, async () => {
      const made = await view.think("share", say("Checking the questions…"), { form });
      copied.hidden = true;
      delivery.deliver(made, () => view.link.ask("write_shared", { form }));
    });

  /** @param {Fields<"copy">["form"]} form */
  async function copy(form) {
    view.notice.clear();
    const asked = view.link.ask("copy", { form });
    const text = asked.then((answer) => {
      if (!answer) throw new Error("refused");
      return form === "link" ? `${site}#${answer.text}` : answer.text;
    });
    // WebKit opens its clipboard only during the click, so the text is promised before it is here.
    const written = writeToClipboard(text);
    const answer = await asked;
    if (!answer) return;
    shownVersion = answer.treeVersion;
    delivery.clear();
    copied.value = await text;
    copied.hidden = false;
    if (await written) view.notice.say(say("Copied."));
    else {
      copied.select();
      view.notice.say(
        say("The browser keeps its clipboard closed. Copy the selected text yourself."),
      );
    }
  }

  /** @param {string} text */
  const heading = (text) => h("div", { role: "heading", "aria-level": 3 }, text);
  const link = way(say("Copy link"), say("It opens this study on this site"), () => copy("link"));
  return {
    element: h(
      "div",
      { class: "fc-share" },
      ...(site ? [link] : []),
      heading(say("Download")),
      h(
        "div",
        { class: "fc-forms" },
        file(say("Lesson file"), say("For learners to play"), "lesson"),
        file(say("Page"), say("To read in any browser"), "page"),
        file(say("Worksheet"), say("To print"), "worksheet"),
        file(say("With answers"), say("The worksheet and its answers"), "answers"),
        file(say("Study"), say("To keep, or to write on"), "study"),
      ),
      delivery.element,
      heading(say("Copy as text")),
      h(
        "div",
        { class: "fc-row" },
        button(say("Copy study"), () => copy("study")),
        button(say("Copy position"), () => copy("position")),
        button(say("Copy game"), () => copy("game")),
        button(say("Copy as Python"), () => copy("python")),
      ),
      copied,
    ),
    update({ treeVersion }) {
      if (treeVersion <= shownVersion) return;
      shownVersion = treeVersion;
      copied.hidden = true;
      delivery.clear();
    },
  };
}

/** Returns whether the browser allowed it. @param {Promise<string>} text */
async function writeToClipboard(text) {
  const type = "text/plain";
  const blob = text.then((whole) => new Blob([whole], { type }));
  blob.catch(() => {}); // a page with no clipboard never waits for it
  try {
    await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
    return true;
  } catch {
    return false;
  }
}
