// After a reload, JupyterLab gives each output two seconds to find its widget's model. If the page
// is busy as they run out, the output gives up for good, although the model has come. The board's
// picture would then say to run the cell again, which ends a game that is still alive.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const GIVEN_UP = ".jp-OutputArea-output.jupyter-widgets:not(:has(*))";
const ALL_DECIDED_MS = 2500;

/** Anywidget calls this for each model, even one that no output shows.
 * @param {{model: any}} context */
export function initialize({ model }) {
  const manager = model.widget_manager;
  // Only JupyterLab's manager leads to a notebook.
  if (!manager?.context?.model?.cells) return;
  let timer = 0;
  function lookSoon() {
    timer = setTimeout(() => showMissed(manager), ALL_DECIDED_MS);
  }
  if (manager.restoredStatus) lookSoon();
  else manager.restored?.connect(lookSoon);
  return () => {
    clearTimeout(timer);
    manager.restored?.disconnect(lookSoon);
  };
}

/** Any widget may hold a board, so each that has a model and no view is shown again.
 * @param {any} manager */
async function showMissed(manager) {
  if (!document.querySelector(GIVEN_UP)) return;
  for (const { outputs } of manager.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index);
      const id = output.data[WIDGET]?.model_id;
      if (!manager.has_model(id)) continue;
      const { views } = await manager.get_model(id);
      if (!Object.keys(views).length) outputs.set(index, output.toJSON());
    }
  }
}
