// Open a file, and the page that asks what to do with what came from a file or a link.

/** @import {Arrived} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";
import { base64Of, fileChooser } from "./choosing.js";

// A Jupyter server takes no message over 10 MB, and a file grows by a third on its way there.
const MOST_MEGABYTES = 7;

/** The menu's button, and the hidden field behind it. @param {View} view */
export function openAFile(view) {
  const chooser = fileChooser(async ([file]) => {
    const refuse = (/** @type {string} */ text) => view.notice.say(text, "refusal");
    if (file.size > MOST_MEGABYTES * 1e6) {
      const limit = { count: MOST_MEGABYTES };
      return refuse(say("That file is too large: the limit is {count} MB.", limit));
    }
    const data = await base64Of(file).catch(() => null);
    if (data === null) return refuse(say("The file {file} cannot be opened.", { file: file.name }));
    view.focus();
    view.act("open_file", { name: file.name, data });
  });
  const title = say("A study, a lesson file, a saved game or a journal");
  return [button(say("Open a file"), () => chooser.click(), { title }), chooser];
}

/** @param {View} view @param {Arrived} arrival */
export function arrivalPage(view, { title, about, ways }) {
  /** @type {Record<Arrived["ways"][number], [string, () => unknown]>} */
  const choices = {
    lesson: [
      say("Play as a lesson"),
      () => view.think("play_arrival", say("Checking the questions…")),
    ],
    read: [say("Read"), () => view.act("read_arrival")],
    write: [say("Add to My studies"), () => view.act("write_on_arrival")],
    resume: [say("It is mine: go on"), () => view.act("resume_arrival")],
    journal: [say("It is mine: go on"), () => view.panels.open("BringBack")],
  };
  const buttons = ways.map((way, index) =>
    button(...choices[way], index ? {} : { class: "fc-primary" }),
  );
  return h(
    "div",
    { class: "fc-arrival", role: "group", "aria-label": say("Open a file") },
    h("div", { role: "heading", "aria-level": 2 }, title),
    h("p", {}, about),
    h("div", { class: "fc-row" }, ...buttons),
    button(say("Back"), () => view.act("close_arrival")),
  );
}
