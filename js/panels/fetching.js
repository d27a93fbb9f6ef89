/** @import {Snapshot, View} from "../types.js" */

/**
 * A panel's `update` that asks Python again whenever `key` changes, one question at a time.
 * @param {View} view @param {string} command
 * @param {(snapshot: Snapshot) => unknown} key @param {(data: any) => void} show
 * @param {() => object} [details] What goes with the question.
 */
export function fetching(view, command, key, show, details = () => ({})) {
  /** @type {unknown} */
  let fetchedFor;
  let isAsking = false;
  /** @param {Snapshot} snapshot */
  return async function update(snapshot) {
    if (isAsking || key(snapshot) === fetchedFor) return;
    fetchedFor = key(snapshot);
    isAsking = true;
    const data = await view.link.ask(command, details());
    isAsking = false;
    if (data) show(data);
    view.redraw();
  };
}
