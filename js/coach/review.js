/** @import {Mark, Snapshot, View} from "../types.js" */
/** @typedef {{number: number, text: string, mark: Mark | null}} Note */

import { unpackPiles } from "../cards/piles.js";
import { button, h } from "../dom.js";

/** @param {View} view */
export function createReview(view) {
  const progress = h("progress", { max: 1, "aria-label": "Reviewing the game" });
  const findings = h("div", { class: "fc-findings" });
  const again = button("Review again", run, { class: "fc-primary" });
  let reviewed = -1;
  let isRunning = false;

  /** Shows the position that a move was made in. @param {number} number @param {Mark | null} mark */
  async function look(number, mark) {
    view.settle();
    const piles = await view.link.ask("position", { played: Math.max(number - 1, 0) });
    if (!piles) return;
    view.playback.showPreview(unpackPiles(piles), mark);
    const when = number ? `Before move ${number}` : "The opening position";
    view.notice.say(`${when}${mark ? ", with the better move marked" : ""}.`, "preview");
  }

  async function run() {
    isRunning = true;
    progress.removeAttribute("value");
    findings.replaceChildren();
    view.watch.stop();
    view.redraw();
    /** @type {{notes: Note[], chart: string} | null} */
    const review = await view.link.ask("review", {}, (news) => {
      progress.value = news.progress;
    });
    isRunning = false;
    reviewed = review ? view.snapshot.version : -1;
    view.redraw();
    if (!review) return;
    const chart = h("div", { class: "fc-chart" });
    chart.innerHTML = review.chart; // drawn by Python from numbers alone
    chart.addEventListener("click", ({ target }) => {
      const point = /** @type {Element} */ (target).closest("[data-number]");
      const number = Number(point?.getAttribute("data-number"));
      if (point) look(number, review.notes.find((note) => note.number === number)?.mark ?? null);
    });
    const notes = review.notes.map(({ number, text, mark }) =>
      number ? button(text, () => look(number, mark), { class: "fc-note" }) : h("p", {}, text),
    );
    findings.append(chart, ...notes);
  }

  run();
  return {
    element: h("div", {}, progress, again, findings),
    /** @param {Snapshot} snapshot */
    update({ version }) {
      progress.hidden = !isRunning;
      again.hidden = isRunning || version === reviewed;
      findings.hidden = version !== reviewed;
    },
    close() {
      if (isRunning) view.link.send("stop_search", { kind: "review" });
    },
  };
}
