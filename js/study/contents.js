// The list of a study's chapters. Each has its own viewer, which keeps the reader's place.

/** @import {Chapter} from "./viewer.js" */
import { h } from "../dom.js";
import { keepKeysFromHost } from "../input/keys.js";
import { languageTag, say } from "../language.js";
import { Viewer } from "./viewer.js";

/** Returns the first chapter's viewer. @param {Element} study @param {Chapter[]} chapters */
export function openChapters(study, chapters) {
  const options = chapters.map(({ name }, index) => h("option", {}, `${index + 1}. ${name}`));
  const list = h("select", { "aria-label": say("Chapters"), lang: languageTag() }, ...options);
  /** @type {HTMLElement[]} */
  const opened = [];

  /** @param {number} index */
  function open(index) {
    const next = chapters[index + 1];
    const onward = next && { name: next.name, go: () => open(index + 1).focus() };
    opened[index] ??= new Viewer(chapters[index], onward).root;
    for (const each of opened) each?.remove();
    study.querySelector(".fc-paper")?.before(opened[index]);
    list.selectedIndex = index;
    return opened[index];
  }

  if (chapters.length > 1) {
    list.addEventListener("change", () => open(list.selectedIndex));
    keepKeysFromHost(list, new AbortController().signal);
    study.querySelector(".fc-study-head")?.append(list);
  }
  return open(0);
}
