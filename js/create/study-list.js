// My studies. A study's title opens it, and its other buttons are folded away until asked for.

/** @import {CreateShown, StudyListed} from "../contract.js" */
/** @import {View} from "../types.js" */
import { button, form, h, replaceKeepingFocus } from "../dom.js";
import { say, sayAs } from "../language.js";
import { dateText } from "../panels/results.js";

/** @param {View} view @param {boolean} isForAChapter Whether a study is only to be chosen. */
export function createStudyList(view, isForAChapter) {
  const list = h("ol", { class: "fc-studies" });
  const deletions = h("div", { class: "fc-create-part" });
  const none = h("p", {}, say("You have no studies yet."));
  const name = isForAChapter ? say("From one of my studies") : say("My studies");
  /** The version whose buttons are shown. */
  let unfolded = "";
  /** It outlasts a change to the list, so that no typed title is lost.
   * @type {{version: string, element: HTMLElement} | null} */
  let renaming = null;
  let drawn = "";

  /** @param {StudyListed} study */
  function beginRenaming({ version, title }) {
    const box = h("input", { type: "text", dir: "auto", "aria-label": say("Title") });
    box.value = title;
    async function rename() {
      view.notice.clear();
      if (await view.link.ask("rename_study", { version, title: box.value })) fold();
    }
    const element = form(
      rename,
      box,
      h("button", { type: "submit", class: "fc-primary" }, say("Rename")),
      button(say("Cancel"), fold),
    );
    element.className = "fc-row";
    renaming = { version, element };
    view.redraw();
    queueMicrotask(() => {
      box.focus({ preventScroll: true });
      box.select();
    });
  }

  function fold() {
    [unfolded, renaming] = ["", null];
    view.redraw();
  }

  /** @param {StudyListed} study */
  function row(study) {
    const { version, when } = study;
    if (renaming?.version === version) return h("li", {}, renaming.element);
    const title = study.title || say("Untitled study");
    /** @param {string} name */
    const key = (name) => ({ "data-key": `${name} ${version}`, value: version });
    /** @param {"open_study" | "copy_study" | "delete_study"} command */
    const act = (command) => () => {
      view.act(command, { version });
      fold();
    };
    const open = button(title, act("open_study"), {
      class: "fc-study",
      "aria-label": title,
      ...key("open"),
    });
    open.append(h("small", {}, h("time", { datetime: when }, dateText(when))));
    if (isForAChapter) return h("li", {}, open);
    const isUnfolded = unfolded === version;
    const unfold = () => {
      [unfolded, renaming] = [isUnfolded ? "" : version, null];
      view.redraw();
    };
    const more = button("⋯", unfold, {
      "aria-label": say("Rename, copy or delete {title}", { title }),
      "aria-expanded": `${isUnfolded}`,
      ...key("more"),
    });
    const actions = h(
      "div",
      { class: "fc-row" },
      button(say("Rename"), () => beginRenaming(study), key("rename")),
      button(sayAs("a study", "Copy"), act("copy_study"), key("copy")),
      button(say("Delete"), act("delete_study"), key("delete")),
    );
    return h("li", {}, open, more, ...(isUnfolded ? [actions] : []));
  }

  /** @param {[string, string]} deleted */
  function deletion([version, title]) {
    const bringBack = () => view.act("bring_back_study", { version });
    return h(
      "div",
      { class: "fc-row fc-deleted" },
      h("span", {}, say("You deleted “{title}”.", { title: title || say("Untitled study") })),
      button(say("Bring it back"), bringBack, { "data-key": version, value: version }),
    );
  }

  const element = h(
    "div",
    { class: "fc-create-part", role: "group", "aria-label": name },
    h("div", { role: "heading", "aria-level": 3 }, name),
    deletions,
    none,
    list,
  );
  return {
    element,
    goBack() {
      const wasUnfolded = Boolean(unfolded);
      fold();
      return wasUnfolded;
    },
    /** @param {CreateShown} create */
    update({ studies, deleted }) {
      const listed = JSON.stringify([studies, deleted, unfolded, renaming?.version]);
      if (listed === drawn) return;
      drawn = listed;
      element.hidden = isForAChapter && !studies.length;
      none.hidden = studies.length > 0;
      deletions.hidden = isForAChapter || !deleted.length;
      replaceKeepingFocus(deletions, ...deleted.map(deletion));
      const typedIn = list.querySelector("input:focus");
      replaceKeepingFocus(list, ...studies.map(row));
      /** @type {HTMLElement | null} */ (typedIn)?.focus({ preventScroll: true });
    },
  };
}
