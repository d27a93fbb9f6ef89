// Opens play.ipynb on its board. It imports nothing, so it needs no build: JupyterLab asks a
// prebuilt extension only for `init` and `get`.
(() => {
  // The one code that is run unasked. A cell that someone has changed is left for its reader to run.
  const CELL = `from freecell_widget import FreeCell

game = FreeCell(journal="journal.jsonl", autosave="game.json")
game`;

  async function openOnBoard({ shell, commands }, panel) {
    const { content, context, sessionContext } = panel;
    await context.ready;
    const cell = content.widgets.find(({ model }) => model.type === "code");
    if (cell?.model.sharedModel.getSource() !== CELL) return;
    shell.collapseLeft();
    await sessionContext.ready;
    const kernel = sessionContext.session?.kernel;
    // After a reload of the page, the game is still there.
    if (!kernel || (await hasGame(kernel)) || shell.currentWidget !== panel) return;
    const watcher = new ResizeObserver(() => {
      const board = cell.node.querySelector(".freecell");
      if (!board?.style.getPropertyValue("--room")) return; // it has yet to take its height
      watcher.disconnect();
      board.scrollIntoView({ block: "nearest" });
      board.focus({ preventScroll: true });
    });
    watcher.observe(cell.node);
    content.activeCellIndex = content.widgets.indexOf(cell);
    content.deselectAll();
    await commands.execute("notebook:run-cell");
  }

  async function hasGame(kernel) {
    const request = { code: "", silent: true, user_expressions: { has: "'game' in globals()" } };
    const { content } = await kernel.requestExecute(request).done;
    return content.user_expressions?.has.data?.["text/plain"] !== "False";
  }

  const plugin = {
    id: "freecell-opening:plugin",
    autoStart: true,
    activate(app) {
      app.shell.currentChanged.connect(function open(_, { newValue: panel }) {
        if (panel?.context?.path !== "play.ipynb" || !panel.sessionContext) return;
        app.shell.currentChanged.disconnect(open);
        app.restored.then(() => openOnBoard(app, panel));
      });
    },
  };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["freecell-opening"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
