// Files on their way from Python to the user.

/** @import {Download, WrittenFile} from "../contract.js" */
import { button, h } from "../dom.js";
import { say } from "../language.js";

/** @param {Download} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The address of the class's site, if this is its front page. */
export function siteAddress() {
  const path = document.body.dataset.freecellSite;
  return path ? new URL(path, location.href).href : null;
}

/** It says where a download went. No page is told that its host has blocked one, so in a notebook
 * it always offers another way. */
export function createDelivery() {
  const element = h("div", { class: "fc-delivery", "aria-live": "polite" });
  /** @param {(Node | string)[]} children */
  function show(...children) {
    element.replaceChildren(...children);
    element.scrollIntoView({ block: "nearest" });
  }
  return {
    element,
    clear: () => element.replaceChildren(),
    /** @param {Download | null} file @param {() => Promise<WrittenFile | null>} write */
    deliver(file, write) {
      if (!file) return;
      download(file);
      const sent = h("p", {}, say("Look for {file} in your downloads.", { file: file.name }));
      const otherwise = button(say("Not there? Save it beside the notebook"), async () => {
        const written = await write();
        if (written) show(h("p", {}, say("It is saved as {path}.", written)));
      });
      show(sent, ...(siteAddress() ? [] : [otherwise]));
    },
  };
}
