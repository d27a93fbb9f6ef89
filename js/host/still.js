// The page's part in the picture that a saved notebook keeps. widget/still/output.py is the other end.

/** @import {View} from "../types.js" */
/** @import {Model} from "./link.js" */
import { h } from "../dom.js";

const REST_MS = 750;

/** A flag on the notebook, for all views of all boards, because two saves at once would clash. */
const IS_SAVING_AGAIN = Symbol.for("freecell-widget is saving again");

/**
 * Hides the picture while this view is live, and has it brought up to date when play rests.
 * @param {Model} model @param {View} view
 */
export function keepStill(model, view) {
  const { root, signal } = view;
  const style = h("style");
  // Jupyter's widget manager leads to the open notebook. Other hosts have no such way.
  const notebook = /** @type {any} */ (model).widget_manager?.context;
  let rest = 0;
  /** The pictures that the latest save took, and its end. */
  let saved = { pictures: /** @type {string[]} */ ([]), end: Promise.resolve(), finish() {} };

  function follow() {
    const name = model.get("_snapshot").still?.name;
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
    const { still } = model.get("_snapshot");
    if (!still) return;
    const { name, count } = still;
    const here = outputAbove(root, name);
    // The cell with the newest picture may have been deleted.
    const kept = picturesIn(notebook).map(({ html }) => outputIn(html.split(">")[0], name));
    const isLast = kept.length > 0 && here === Math.max(...kept);
    const follows = view.isPlayedOn || isLast ? here : 0;
    view.isPlayedOn = false;
    try {
      model.send({ type: "rested", follows, count });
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
    const isMissed = saved.pictures.some((html) => isOlder(html, still));
    saved.pictures = isMissed ? [] : saved.pictures.filter((html) => !isOfSameOutput(html, still));
    if (isMissed) saved.end.then(() => saveAgain(notebook));
  }

  root.append(style);
  if (hasKernel(model)) follow();
  else root.dataset.withoutKernel = model.get("_snapshot").still?.name;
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

/** Which of a board's outputs these classes name, counted from 1, or else 0.
 * @param {string} classes @param {string} name */
function outputIn(classes, name) {
  return Number(classes.match(`${name}-(\\d+)`)?.[1] ?? 0);
}

/** A view's own picture is the output just before it.
 * @param {HTMLElement} root @param {string} name */
function outputAbove(root, name) {
  const outputs = root.closest(".jp-OutputArea, .output") ?? root.ownerDocument;
  const picture = [...outputs.querySelectorAll(`.${name}`)].findLast(
    (each) => each.compareDocumentPosition(root) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
  return outputIn(picture?.className ?? "", name);
}

/** A picture's first tag names its output.
 * @param {string} html @param {Record<string, string>} still */
function isOfSameOutput(html, { "text/html": newest }) {
  return html.startsWith(newest.slice(0, newest.indexOf(">")));
}

/** @param {string} html @param {Record<string, string>} still */
function isOlder(html, still) {
  return html !== still["text/html"] && isOfSameOutput(html, still);
}

/** @param {any} notebook */
async function saveAgain(notebook) {
  if (notebook[IS_SAVING_AGAIN]) return;
  notebook[IS_SAVING_AGAIN] = true;
  await notebook.save().catch(() => {}); // the notebook reports its own failure
  notebook[IS_SAVING_AGAIN] = false;
}
