// Files on their way from the user's computer to Python.

import { h } from "../dom.js";

/** A hidden field, whose `click` opens the browser's list of files.
 * @param {(files: File[]) => unknown} take @param {Record<string, string>} [attributes] */
export function fileChooser(take, attributes = {}) {
  const chooser = h("input", { type: "file", hidden: "", ...attributes });
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = ""; // so that the same file can be chosen again
    if (files.length) take(files);
  });
  return chooser;
}

/** Rejects if the file has gone since it was chosen. @param {Blob} blob @returns {Promise<string>} */
export const base64Of = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
