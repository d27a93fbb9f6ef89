// Shows an anywidget, with the part of a model that a board uses.

export function activate({ postMessage, onDidReceiveMessage }) {
  const [listeners, endings] = [new Map(), new Map()];
  onDidReceiveMessage((message) => listeners.get(message.id)?.(message));

  async function renderOutputItem(item, element) {
    const id = item.json().model_id;
    const handlers = new Map();
    const fire = (event, ...details) => handlers.get(event)?.forEach((each) => each(...details));
    const state = {};
    await new Promise((opened) => {
      listeners.set(id, ({ method, content, state: changes = {} }) => {
        Object.assign(state, changes);
        for (const name in changes) fire(`change:${name}`);
        if (method === "custom") fire("msg:custom", content);
        if (method === "open") opened();
      });
      postMessage({ id });
    });
    const model = {
      get: (name) => state[name],
      on: (event, handler) => handlers.set(event, (handlers.get(event) ?? new Set()).add(handler)),
      off: (event, handler) => handlers.get(event).delete(handler),
      send: (content) => postMessage({ id, content }),
    };
    const script = URL.createObjectURL(new Blob([state._esm], { type: "text/javascript" }));
    const widget = await import(script);
    // Microsoft's extension also puts each widget in a box that can take the focus.
    element.innerHTML = `<style>${state._css}</style><div tabindex="0"><div></div></div>`;
    endings.set(item.id, widget.default.render({ model, el: element.lastChild.firstChild }));
  }

  return { renderOutputItem, disposeOutputItem: (id) => endings.get(id)?.() };
}
