// Hand in with Start afresh after it, the way to bring a journal back, and “That is not me”.

/** @import {Fields, View} from "../types.js" */
/** @import {Held, OwnerShown, WaitingJournal} from "../contract.js" */
import { button, field, h } from "../dom.js";
import { fileChooser } from "../files/choosing.js";
import { download } from "../files/downloads.js";
import { paragraph, say, sayCount } from "../language.js";
import { dateText } from "./results.js";
import { claimPage, keptForOthers, oneAtATime } from "./whose-work.js";

// A Jupyter server takes no message over 10 MB, and a journal grows on its way there.
const MOST_MEGABYTES = 8;
const PRIMARY = { class: "fc-primary" };

/** @param {(Node | string)[]} children */
const row = (...children) => h("div", { class: "fc-row" }, ...children);

/** @param {Node[]} children */
const minor = (...children) => h("div", { class: "fc-row fc-minor" }, ...children);

/** @param {Held} owner */
const held = ({ steps, games }) =>
  paragraph(
    sayCount("It has {count} step done.", "It has {count} steps done.", steps),
    games > 0 && sayCount("It has {count} game.", "It has {count} games.", games),
  );

/** @param {string} value @param {(name: string) => void} action */
function nameForm(value, action) {
  const name = h("input", { value, dir: "auto", autocomplete: "off" });
  const submit = h("button", { type: "submit", ...PRIMARY }, say("Download"));
  const form = h("form", {}, field(say("Your name"), name), row(submit));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(name.value);
  });
  return form;
}

/** A panel of pages, the first of which needs Python's answer to a command.
 * @template T @param {View} view @param {Promise<T | null>} asked @param {(answer: T) => void} begin */
function paged(view, asked, begin) {
  const element = h("div", { "aria-live": "polite" });
  asked.then((answer) => answer && element.isConnected && begin(answer));
  return {
    element,
    update() {},
    /** @param {HTMLElement[]} children */
    show(...children) {
      view.notice.clear();
      element.replaceChildren(...children);
      view.focus();
      /** @type {HTMLElement | null} */ (element.querySelector("form input"))?.focus({
        preventScroll: true,
      });
    },
  };
}

/** @param {View} view */
export function createHandIn(view) {
  const notMe = () => view.panels.open("WhoseWork");
  const panel = paged(view, view.link.ask("journal_owner"), begin);

  /** @param {OwnerShown} owner @returns {void} */
  function begin(owner) {
    const { name, hasWork } = owner;
    if (!name) {
      const about = say(
        "Your journal is the record of your lessons and games. Download it for your teacher.",
      );
      return panel.show(
        h("p", {}, paragraph(about, hasWork && held(owner))),
        nameForm("", handIn),
        ...(hasWork ? [minor(button(say("Some of this is not mine"), notMe))] : []),
      );
    }
    return panel.show(
      h("p", {}, h("b", {}, say("Journal of {name}", { name }))),
      h("p", {}, held(owner)),
      row(
        button(say("Download"), () => handIn(name), PRIMARY),
        button(say("That is not me"), notMe),
      ),
      minor(
        button(say("Correct the spelling"), () => correct(name)),
        ...(owner.hasUnsigned ? [button(say("Some of this is not mine"), () => share(name))] : []),
      ),
    );
  }

  /** The journal's own learner finds another's work in it. @param {string} name */
  async function share(name) {
    const question = await view.link.ask("work_to_claim", { learner: name });
    if (!question) return;
    const { receipt } = question;
    const answer = async (/** @type {string[]} */ claimed) => {
      const owner = await view.link.ask("claim_work", { learner: name, claimed, receipt });
      if (owner) begin(owner);
    };
    panel.show(...claimPage(question, answer));
  }

  /** @param {string} name */
  function correct(name) {
    const words = say("Change the name only if you are {name}, and did this work.", { name });
    panel.show(
      h("p", {}, words),
      nameForm(name, (corrected) => handIn(corrected, name)),
      row(button(say("That is not me"), notMe)),
    );
  }

  /** @param {string} given @param {string} [corrects] */
  async function handIn(given, corrects) {
    const journal = await view.link.ask("hand_in", { name: given, corrects });
    if (!journal) return;
    const { name = given, text, receipt } = journal;
    const file = `${name}.jsonl`;
    download({ name: file, text });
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
          button(say("Correct the spelling"), () => correct(name)),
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
  const chooser = fileChooser(async ([file]) => {
    const text = file.size <= MOST_MEGABYTES * 1e6 ? await file.text() : null;
    if (text === null) {
      const limit = { count: MOST_MEGABYTES };
      view.notice.say(say("That file is too large: the limit is {count} MB.", limit), "refusal");
      return;
    }
    bringBack({ text });
  });

  /** @param {Fields<"bring_journal_back">} journal @param {Fields<"bring_journal_back">} [answer] */
  async function bringBack(journal, answer) {
    const reply = await view.link.ask("bring_journal_back", { ...journal, ...answer });
    if (!reply) return;
    if ("question" in reply) {
      const { receipt } = reply.question;
      panel.show(
        ...claimPage(reply.question, (claimed) => bringBack(journal, { claimed, receipt })),
      );
    } else {
      view.panels.open(null);
      view.notice.say(paragraph(say("Your journal is back."), held(reply)));
    }
  }

  const reopen = oneAtATime(bringBack);

  /** @param {WaitingJournal} journal */
  function offer({ name, file, when }) {
    const label = name ?? say("No name");
    const choice = button(label, () => reopen({ file }), { "aria-label": label });
    choice.append(h("small", {}, dateText(when)));
    return choice;
  }

  const panel = paged(view, view.link.ask("set_aside_journals"), ({ journals }) => {
    if (view.snapshot.arrival?.ways.includes("journal")) {
      bringBack({}); // Open a file has brought it already
      return;
    }
    const waiting = [
      h("p", {}, say("Or choose a journal that waits on this computer.")),
      h("div", { class: "fc-pieces" }, ...journals.map(offer)),
    ];
    panel.show(
      h("p", {}, say("Choose the file that Hand in gave you, and go on where you stopped.")),
      row(
        button(say("Choose file"), () => chooser.click(), PRIMARY),
        chooser,
      ),
      ...(journals.length ? waiting : []),
    );
  });
  return panel;
}

/** @param {View} view */
export function createWhoseWork(view) {
  /** @type {ReturnType<typeof paged>} */
  const panel = paged(view, view.link.ask("work_to_claim"), (question) => {
    const { name, pieces, receipt } = question;
    /** @param {string[]} claimed */
    async function answer(claimed) {
      if (!(await view.link.ask("claim_work", { claimed, receipt }))) return;
      view.panels.open(null);
      view.notice.say(say("You now have a journal of your own."));
    }
    if (pieces.length) return panel.show(...claimPage(question, answer));
    const start = oneAtATime(answer);
    return panel.show(
      h(
        "p",
        {},
        paragraph(name && say("The work here is from {name}.", { name }), keptForOthers()),
      ),
      row(button(say("Start my own journal"), () => start([]), PRIMARY)),
    );
  });
  return panel;
}
