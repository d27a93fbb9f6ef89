/** @import {Snapshot, View} from "../types.js" */

/**
 * A panel's `update` that asks Python again whenever `key` changes, one question at a time.
 * @template T @param {View} view @param {() => Promise<T | null>} ask
 * @param {(snapshot: Snapshot) => unknown} key @param {(data: T) => void} show
 */
export function fetching(view, ask, key, show) {
  /** @type {unknown} */
  let fetchedFor;
  let isAsking = false;
  /** @param {Snapshot} snapshot */
  return async function update(snapshot) {
    if (isAsking || key(snapshot) === fetchedFor) return;
    fetchedFor = key(snapshot);
    isAsking = true;
    const data = await ask();
    isAsking = false;
    if (data) show(data);
    view.redraw();
  };
}
