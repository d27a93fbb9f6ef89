// The page's part in the picture that a saved notebook keeps. widget/still/output.py is the other end.

/** @import {Model} from "./link.js" */
import { h } from "../dom.js";

const REST_MS = 750;

/** A flag on the notebook, for all views of all boards, because two saves at once would clash. */
const IS_SAVING_AGAIN = Symbol.for("freecell-widget is saving again");

/**
 * Hides the picture while this view is live, and has it brought up to date when play rests.
 * @param {Model} model @param {HTMLElement} root @param {AbortSignal} signal
 */
export function keepStill(model, root, signal) {
  const style = h("style");
  // Jupyter's widget manager leads to the open notebook. Other hosts have no such way.
  const notebook = /** @type {any} */ (model).widget_manager?.context;
  let rest = 0;
  /** The pictures that the latest save took, and its end. */
  let saved = { pictures: /** @type {string[]} */ ([]), end: Promise.resolve(), finish() {} };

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

  /** @param {unknown} _ @param {string} state */
  function onSave(_, state) {
    if (state === "completed") saved.finish();
    if (state !== "started" || !style.textContent) return;
    saved = { ...saved, pictures: picturesIn(notebook).map(({ html }) => html) };
    saved.end = new Promise((resolve) => {
      saved.finish = resolve;
    });
    sayRested();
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
    if (!still) return;
    // JupyterLab forgets which output an update is for once the page is reloaded or the cell moved.
    for (const { html, outputs, index } of picturesIn(notebook)) {
      if (isOlder(html, still))
        outputs.set(index, { output_type: "display_data", data: still, metadata: {} });
    }
    // A save cannot be made to wait, so one that has missed the last move is repeated.
    if (saved.pictures.splice(0).some((html) => isOlder(html, still))) {
      saved.end.then(() => saveAgain(notebook));
    }
  }

  root.append(style);
  if (hasKernel(model)) follow();
  else root.dataset.withoutKernel = model.get("_snapshot").still;
  model.on("change:_snapshot", follow);
  model.on("msg:custom", takePicture);
  notebook?.saveState?.connect(onSave);
  signal.addEventListener("abort", () => {
    model.off("change:_snapshot", follow);
    model.off("msg:custom", takePicture);
    notebook?.saveState?.disconnect(onSave);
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

/** @param {any} notebook */
function picturesIn(notebook) {
  const found = [];
  for (const { outputs } of notebook?.model?.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const html = [outputs.get(index).data["text/html"] ?? ""].flat().join("");
      if (html.startsWith('<div class="freecell-still')) found.push({ html, outputs, index });
    }
  }
  return found;
}

/** A picture's first tag names its output. @param {string} html @param {Record<string, string>} still */
function isOlder(html, { "text/html": newest }) {
  return html !== newest && html.startsWith(newest.slice(0, newest.indexOf(">")));
}

/** @param {any} notebook */
async function saveAgain(notebook) {
  if (notebook[IS_SAVING_AGAIN]) return;
  notebook[IS_SAVING_AGAIN] = true;
  await notebook.save().catch(() => {}); // the notebook reports its own failure
  notebook[IS_SAVING_AGAIN] = false;
}
