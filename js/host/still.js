// The page's part in the picture that a saved notebook keeps. widget/still.py is the other end.

/** @import {Model} from "./link.js" */
import { h } from "../dom.js";

const REST_MS = 750;

/**
 * Hides the picture while this view is live, and has it brought up to date when play rests.
 * @param {Model} model @param {HTMLElement} root @param {AbortSignal} signal
 */
export function keepStill(model, root, signal) {
  const style = h("style");
  let rest = 0;

  function follow() {
    const name = model.get("_snapshot").still;
    if (!name) return;
    // With the picture goes the row that JupyterLab or the classic notebook made for it.
    style.textContent ||= `.${name}, :is(.jp-OutputArea-child, .output_area):has(.${name}):not(
      :has(.freecell)) { display: none !important }`;
    root.removeAttribute("data-without-kernel");
    clearTimeout(rest);
    rest = setTimeout(sayRested, REST_MS);
  }

  function sayRested() {
    try {
      model.send({ type: "rested" });
    } catch {
      // The kernel is gone, which the link reports.
    }
  }

  /** @param {{still?: Record<string, string>}} message */
  function takePicture({ still }) {
    if (still) replaceOutputs(model, model.get("_snapshot").still ?? "", still);
  }

  root.append(style);
  if (hasKernel(model)) follow();
  else root.dataset.withoutKernel = model.get("_snapshot").still;
  model.on("change:_snapshot", follow);
  model.on("msg:custom", takePicture);
  signal.addEventListener("abort", () => {
    model.off("change:_snapshot", follow);
    model.off("msg:custom", takePicture);
    clearTimeout(rest);
  });
}

/**
 * False for a widget that was rebuilt from saved state. Anywidget hides `comm_live` on the board's
 * own model, but the model of its layout shares that fate.
 * @param {any} model
 */
function hasKernel(model) {
  return model.get("layout")?.comm_live !== false;
}

/**
 * JupyterLab forgets which outputs an update is for once the page is reloaded or the cell moved.
 * Its widget manager leads to the notebook, where they can be found. Other hosts have no such way.
 * @param {any} model @param {string} name @param {Record<string, string>} data
 */
function replaceOutputs(model, name, data) {
  for (const { outputs } of model.widget_manager?.context?.model?.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const html = [outputs.get(index).data["text/html"] ?? ""].flat().join("");
      if (html.startsWith(`<div class="freecell-still ${name}`) && html !== data["text/html"]) {
        outputs.set(index, { output_type: "display_data", data, metadata: {} });
      }
    }
  }
}
