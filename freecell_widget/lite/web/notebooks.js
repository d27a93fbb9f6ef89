// Runs beside the site's JupyterLab. A notebook that a learner has saved hides the site's own of
// that name, so this offers the site's version whenever that has changed since.

import * as site from "../site.js";

const { editions, editionKey, words } = site.settings;
const offered = new Set();

/** Where the new version goes, or null if the learner has it already. */
async function placeFor(path, contents) {
  for (let count = 1; ; count++) {
    const beside = path.replace(/\.ipynb$/i, ` (new${count > 1 ? ` ${count}` : ""})$&`);
    const taken = await contents.get(beside, { content: true }).catch(() => null);
    if (!taken) return beside;
    if (taken.content.metadata?.[editionKey] === editions[path]) return null;
  }
}

const cellsOf = ({ cells }) => cells.map(({ source }) => [source].flat().join("")).join("\0");

async function offerNewVersion({ commands, serviceManager: { contents } }, context) {
  await context.ready;
  const { model } = context;
  const path = Object.hasOwn(editions, context.path)
    ? context.path
    : context.path.replace(/ \(new( \d+)?\)(?=\.ipynb$)/i, "");
  if (!Object.hasOwn(editions, path) || offered.has(path)) return;
  offered.add(path);
  if (model.getMetadata(editionKey) === editions[path]) return;
  const address = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, site.ROOT);
  const content = await (await fetch(address, { cache: "no-cache" })).json();
  if (cellsOf(content) === cellsOf(model.toJSON()) || !(await placeFor(path, contents))) return;
  async function callback() {
    const beside = await placeFor(path, contents);
    if (!beside) return;
    await contents.save(beside, { type: "notebook", format: "json", content });
    await commands.execute("docmanager:open", { path: beside });
  }
  const said = words[site.lastLanguage()];
  await commands.execute("apputils:notify", {
    message: said.hidden_version.replace("{file}", () => path),
    type: "info",
    options: {
      autoClose: false,
      actions: [{ label: said.open_beside, displayType: "accent", callback }],
    },
  });
}

site.askToKeepWork();
site.keepSite();
while (!window.jupyterapp) await new Promise((resolve) => setTimeout(resolve, 50));
const app = window.jupyterapp;
await app.restored;
const follow = () => {
  const context = app.shell.currentWidget?.context;
  if (context) offerNewVersion(app, context);
};
app.shell.currentChanged.connect(follow);
follow();
