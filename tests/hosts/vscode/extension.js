// Opens play.ipynb, runs its cells in the kernel of bridge.py, and passes its widgets' messages on.

const { spawn } = require("node:child_process");
const { createInterface } = require("node:readline");
const vscode = require("vscode");

const { commands, notebooks, window, workspace } = vscode;
const { NotebookCellOutput, NotebookCellOutputItem, Uri } = vscode;

const itemsOf = (data) =>
  Object.entries(data).map(([type, value]) =>
    type.endsWith("json")
      ? NotebookCellOutputItem.json(value, type)
      : NotebookCellOutputItem.text(value, type),
  );

exports.activate = async ({ subscriptions }) => {
  const bridge = spawn(process.env.KERNEL_PYTHON, [`${__dirname}/bridge.py`]);
  const send = (type, content) => bridge.stdin.write(`${JSON.stringify([type, content])}\n`);
  const page = notebooks.createRendererMessaging("widgets");
  const states = new Map();
  let run;

  page.onDidReceiveMessage(({ message: { id, content } }) => {
    if (content) send("comm_msg", { comm_id: id, data: { method: "custom", content } });
    else page.postMessage({ id, method: "open", state: states.get(id) });
  });

  createInterface(bridge.stdout).on("line", (line) => {
    const [type, cause, { comm_id: id, data, ...content }] = JSON.parse(line);
    if (type === "comm_open") states.set(id, data.state);
    else if (type === "comm_msg") {
      Object.assign(states.get(id), data.state);
      page.postMessage({ id, ...data });
    } else if (type === "display_data" || type === "execute_result") {
      run.appendOutput(new NotebookCellOutput(itemsOf(data)));
    } else if (type === "error") {
      run.appendOutput(new NotebookCellOutput(itemsOf({ "text/plain": content.evalue })));
    } else if (cause === "execute_request" && content.execution_state === "idle") {
      run.end(true, Date.now());
    }
  });

  const kernel = notebooks.createNotebookController("python", "jupyter-notebook", "Stand-in");
  kernel.executeHandler = async ([cell]) => {
    run = kernel.createNotebookCellExecution(cell);
    run.start(Date.now());
    await run.clearOutput();
    send("execute_request", { code: cell.document.getText(), silent: false });
  };
  subscriptions.push(kernel, { dispose: () => bridge.stdin.end() });

  const file = Uri.joinPath(workspace.workspaceFolders[0].uri, "play.ipynb");
  await window.showNotebookDocument(await workspace.openNotebookDocument(file));
  const choice = { id: kernel.id, extension: "freecell-widget.jupyter-stand-in" };
  await commands.executeCommand("notebook.selectKernel", choice);
};
