// Anywidget gives a board's script two seconds to load. If the page is busy for longer, the board
// still appears, but its model drops every message from Python from then on.

/** @import {Model} from "./link.js" */

// Jupyter's widget models ignore a message whose method they do not know.
const NOTHING = { content: { data: { method: "nothing" } } };

/**
 * If the model has gone deaf, its messages go straight to the Jupyter class that anywidget extends.
 * Returns false only if it is deaf and this host offers no such way.
 * @param {Model} model
 */
export async function restoreHearing(model) {
  const own = await jupyterModel(model);
  if (!own?.comm || (await hears(own))) return true;
  try {
    const jupyterClass = Object.getPrototypeOf(Object.getPrototypeOf(own));
    const handle = jupyterClass._handle_comm_msg.bind(own);
    own.comm.on_msg(handle);
    own._handle_comm_msg = handle;
  } catch {
    return false;
  }
  return hears(own);
}

/** Anywidget hands a view only a proxy. Hosts without Jupyter's models do not have the fault.
 * @param {Model} model @returns {Promise<any>} */
async function jupyterModel(model) {
  try {
    return await model.widget_manager.get_model(model.get("_snapshot").model);
  } catch {
    return undefined;
  }
}

/** @param {any} own */
async function hears(own) {
  try {
    await own._handle_comm_msg?.(NOTHING);
    return true;
  } catch {
    return false;
  }
}
