// Runs beside the site's JupyterLab. A notebook that a learner has saved hides the site's own of
// that name, so this offers the site's version whenever that has changed since.

import * as site from "../site.js";

const { editions, editionKey, words } = site.settings;
const OPEN_BESIDE = "freecell:open-beside";
const offered = new Set();

const cellsOf = ({ cells }) => cells.map(({ source }) => [source].flat().join("")).join("\0");

async function published(path) {
  const address = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, site.ROOT);
  return (await fetch(address, { cache: "no-cache" })).json();
}

/** Where the site's version goes, or null if the learner has it already. */
async function placeFor(path) {
  for (let count = 1; ; count++) {
    const beside = path.replace(/\.ipynb$/i, ` (new${count > 1 ? ` ${count}` : ""})$&`);
    const taken = await contents.get(beside, { content: true }).catch(() => null);
    if (!taken) return beside;
    if (taken.content.metadata?.[editionKey] === editions[path]) return null;
  }
}

async function openBeside({ path }) {
  const [content, beside] = [await published(path), await placeFor(path)];
  if (!beside) return;
  await contents.save(beside, { type: "notebook", format: "json", content });
  await commands.execute("docmanager:open", { path: beside });
}

async function offerNewVersion() {
  const context = shell.currentWidget?.context;
  if (!context) return;
  await context.ready;
  const { path: own, model } = context;
  const names = [own, own.replace(/ \(new( \d+)?\)(?=\.ipynb$)/i, "")];
  const path = names.find((it) => Object.hasOwn(editions, it));
  if (!path || offered.has(path) || model.getMetadata(editionKey) === editions[path]) return;
  offered.add(path);
  if (cellsOf(await published(path)) === cellsOf(model.toJSON()) || !(await placeFor(path))) return;
  const said = words[site.lastLanguage()];
  const action = { label: said.open_beside, commandId: OPEN_BESIDE, args: { path } };
  await commands.execute("apputils:notify", {
    message: said.hidden_version.replace("{file}", () => path),
    type: "info",
    options: { autoClose: false, actions: [action] },
  });
}

site.askToKeepWork();
site.keepSite();
while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
const { commands, shell, serviceManager, restored } = window.jupyterapp;
const { contents } = serviceManager;
await restored;
commands.addCommand(OPEN_BESIDE, { execute: openBeside });
shell.currentChanged.connect(offerNewVersion);
offerNewVersion();
