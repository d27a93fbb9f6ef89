// The pages of the menu that take files: what was just opened, and Class report.

/** @import {Snapshot, View} from "../types.js" */
import { h } from "../dom.js";
import { arrivalPage } from "./opening.js";
import { createClassReport } from "./report.js";

/** @param {View} view */
export function createFilePages(view) {
  const element = h("div", { class: "fc-menu fc-file-page" });
  /** @type {ReturnType<typeof createClassReport> | null} */
  let report = null;
  let drawn = "";
  return {
    element,
    /** Returns whether there was a way back. */
    goBack() {
      const { front } = view.snapshot;
      if (front === "arrival") view.act("close_arrival");
      else if (front === "classReport") view.act("close_class_report");
      else return false;
      return true;
    },
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      const { front } = snapshot;
      const arrival = front === "arrival" ? snapshot.arrival : undefined;
      const wanted = JSON.stringify([arrival, front === "classReport"]);
      if (wanted !== drawn) {
        drawn = wanted;
        report = front === "classReport" ? createClassReport(view) : null;
        const page = arrival ? arrivalPage(view, arrival) : report?.element;
        element.replaceChildren(page ?? "");
        element.hidden = !page;
        if (page) view.offerFocus(page.querySelector(".fc-primary, button"));
      }
      report?.update(snapshot);
    },
  };
}
