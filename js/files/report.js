// Class report: the files that a class handed in, the lesson, and what Python makes of them.

/** @import {ReportShown} from "../contract.js" */
/** @import {Fields, Snapshot, View} from "../types.js" */
import { button, field, h, setText } from "../dom.js";
import { say } from "../language.js";
import { fetching } from "../panels/fetching.js";
import { base64Of, fileChooser } from "./choosing.js";
import { createDelivery } from "./downloads.js";

// A Jupyter server takes no message over 10 MB.
const PART_BYTES = 3e6;

/** @param {View} view */
export function createClassReport(view) {
  const delivery = createDelivery();
  const lesson = h("select");
  lesson.addEventListener("change", () => {
    view.act("renew_class_report", { lesson: Number(lesson.value) });
  });
  const lessonField = field(say("Lesson"), lesson);
  const chooser = fileChooser(addAll, { multiple: "" });
  const choose = button("", () => chooser.click());
  const afresh = button(say("Another class"), () => view.act("open_class_report"));
  const words = h("p", { "aria-live": "polite" });
  // The report brings its own styles, and the board's must not reach it.
  const paper = h("div", { class: "fc-report-paper", tabindex: 0, role: "document" });
  const report = paper.attachShadow({ mode: "open" });
  let [isSending, isFetching] = [false, false];

  /** @param {string} name @param {Fields<"download_report">["form"]} form */
  const saver = (name, form) =>
    button(name, async () =>
      delivery.deliver(await view.link.ask("download_report", { form }), () =>
        view.link.ask("write_report", { form }),
      ),
    );
  const savers = [saver(say("Download page"), "page"), saver(say("Download table"), "table")];

  /** @param {File[]} files */
  async function addAll(files) {
    const count = view.snapshot.classReport?.maxMegabytes ?? 0;
    if (files.reduce((sum, file) => sum + file.size, 0) > count * 1e6) {
      const refusal = say("Those files are too large: the limit is {count} MB.", { count });
      return view.notice.say(refusal, "refusal");
    }
    view.notice.clear();
    isSending = true;
    view.redraw();
    for (const file of files) if (view.snapshot.classReport) await add(file);
    isSending = false;
    if (view.snapshot.classReport) view.link.send("renew_class_report");
  }

  /** @param {File} file */
  async function add(file) {
    const { name, size } = file;
    for (let start = 0; start === 0 || start < size; start += PART_BYTES) {
      const data = await base64Of(file.slice(start, start + PART_BYTES)).catch(() => null);
      if (data === null) {
        return view.notice.say(say("The file {file} cannot be opened.", { file: name }), "refusal");
      }
      if (!(await view.link.ask("add_class_file", { name, size, start, data }))) return;
    }
  }

  /** @type {ReportShown | null} */
  let shown = null;
  /** @param {ReportShown} fetched */
  function show(fetched) {
    shown = fetched;
    lesson.replaceChildren(...shown.lessons.map(([value, title]) => h("option", { value }, title)));
    lesson.value = `${shown.chosen}`;
    report.innerHTML = shown.html ?? ""; // Python's markup writes every user's word as text
    delivery.clear();
  }
  const fetchReport = fetching(
    view,
    async () => {
      isFetching = true;
      view.redraw();
      const fetched = await view.link.ask("class_report");
      isFetching = false;
      return fetched;
    },
    (snapshot) => snapshot.classReport?.version,
    show,
  );

  return {
    element: h(
      "div",
      { class: "fc-marking", role: "group", "aria-label": say("Class report") },
      h(
        "div",
        { class: "fc-row fc-create-head" },
        h("div", { role: "heading", "aria-level": 2 }, say("Class report")),
        button(say("Back"), () => view.act("close_class_report")),
      ),
      h("div", { class: "fc-row" }, choose, chooser, afresh, lessonField, ...savers),
      words,
      delivery.element,
      paper,
    ),
    /** @param {Snapshot} snapshot */
    update(snapshot) {
      const files = snapshot.classReport?.hasFiles;
      setText(choose, files ? say("Add files") : say("Choose files"));
      choose.classList.toggle("fc-primary", !files);
      choose.disabled = isSending;
      afresh.hidden = !files || isSending;
      lessonField.hidden = shown?.chosen === undefined;
      for (const each of [paper, ...savers]) each.hidden = !shown?.html;
      const invitation = say(
        "Choose the journals that your class handed in, or their zip. If the lesson is not on this board, choose its file too.",
      );
      const isBusy = isSending || (files && isFetching);
      const remark = isBusy ? say("Reading the files…") : files ? shown?.remark : invitation;
      setText(words, remark ?? "");
      words.hidden = !remark;
      fetchReport(snapshot);
    },
  };
}
