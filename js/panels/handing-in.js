// Hand in, with Start afresh after it, and the way to bring a journal back.

/** @import {View} from "../types.js" */
/** @typedef {{name?: string, hasWork: boolean, steps: number, games: number}} Owner */
import { button, field, h } from "../dom.js";
import { paragraph, say, sayCount } from "../language.js";

// A Jupyter server takes no message over 10 MB, and a journal grows on its way there.
const MOST_MEGABYTES = 8;
const PRIMARY = { class: "fc-primary" };

/** @param {(Node | string)[]} children */
const row = (...children) => h("div", { class: "fc-row" }, ...children);

/** @param {Owner} owner */
const held = ({ steps, games }) =>
  paragraph(
    sayCount("It has {count} step done.", "It has {count} steps done.", steps),
    games > 0 && sayCount("It has {count} game.", "It has {count} games.", games),
  );

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A panel of pages, the first of which needs to know whose journal it is.
 * @param {View} view @param {(owner: Owner) => unknown} begin */
function paged(view, begin) {
  const element = h("div", { "aria-live": "polite" });
  view.link.ask("journal_owner").then((owner) => owner && element.isConnected && begin(owner));
  return {
    element,
    update() {},
    /** @param {HTMLElement[]} children */
    show(...children) {
      view.notice.clear();
      element.replaceChildren(...children);
      view.focus();
      element.querySelector("input")?.focus({ preventScroll: true });
    },
  };
}

/** @param {View} view */
export function createHandIn(view) {
  const panel = paged(view, ({ name }) => (name ? handIn(name) : askName("")));

  /** @param {string} value */
  function askName(value) {
    const name = h("input", { value, dir: "auto", autocomplete: "off" });
    const submit = h("button", { type: "submit", ...PRIMARY }, say("Download"));
    const form = h("form", {}, field(say("Your name"), name), row(submit));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      handIn(name.value);
    });
    const about = say(
      "Your journal is the record of your lessons and games. Download it for your teacher.",
    );
    panel.show(h("p", {}, about), form);
  }

  /** @param {string} given */
  async function handIn(given) {
    /** @type {Owner & {name: string, text: string, receipt: string} | null} */
    const journal = await view.link.ask("hand_in", { name: given });
    if (!journal) return;
    const { name, text, receipt } = journal;
    const file = `${name}.jsonl`;
    download(file, text);
    const done = () =>
      panel.show(
        h(
          "p",
          {},
          paragraph(say("Your journal is in your downloads, as {file}.", { file }), held(journal)),
        ),
        h("p", {}, say("Give that file to your teacher, and keep a copy.")),
        row(
          button(say("Download again"), () => handIn(name)),
          button(say("Change name"), () => askName(name)),
        ),
        h("p", {}, say("Will someone else use this computer next?")),
        row(button(say("Start afresh"), confirm)),
      );
    const confirm = () =>
      panel.show(
        h(
          "p",
          {},
          say(
            "This clears your journal and your game from this computer. First check that you have the file {file}.",
            { file },
          ),
        ),
        row(button(say("Cancel"), done), button(say("Clear my work"), clear)),
      );
    async function clear() {
      if (!(await view.link.ask("start_afresh", { receipt }))) return;
      view.panels.open(null);
      view.notice.say(say("The board is ready for the next learner."));
    }
    done();
  }

  return panel;
}

/** @param {View} view */
export function createBringBack(view) {
  const chooser = h("input", { type: "file", hidden: "" });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const text = file.size <= MOST_MEGABYTES * 1e6 ? await file.text() : null;
    chooser.value = "";
    if (text === null) {
      const limit = { count: MOST_MEGABYTES };
      view.notice.say(say("That file is too large: the limit is {count} MB.", limit), "refusal");
      return;
    }
    const owner = await view.link.ask("bring_journal_back", { text });
    if (!owner) return;
    view.panels.open(null);
    view.notice.say(paragraph(say("Your journal is back."), held(owner)));
  });
  const panel = paged(view, ({ hasWork }) => {
    const words = paragraph(
      say("Choose the file that Hand in gave you, and go on where you stopped."),
      hasWork &&
        say(
          "There is work on this computer already, and it will become part of your journal. If it is someone else's, first use Hand in, and then Start afresh.",
        ),
    );
    panel.show(
      h("p", {}, words),
      row(
        button(say("Choose file"), () => chooser.click(), PRIMARY),
        chooser,
      ),
    );
  });
  return panel;
}
