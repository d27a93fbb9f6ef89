// What anywidget does inside a frame. `toPython` delivers a message and returns the answers.

export async function showBoard(holder) {
  const [widget, state] = await Promise.all([import("./widget.js"), firstState()]);
  const handlers = new Map();
  const fire = (event, ...details) => handlers.get(event)?.forEach((each) => each(...details));
  let queue = Promise.resolve();
  const model = {
    get: (name) => state[name],
    on: (event, handler) => handlers.set(event, (handlers.get(event) ?? new Set()).add(handler)),
    off: (event, handler) => handlers.get(event).delete(handler),
    send(content) {
      queue = queue.then(async () => {
        for (const message of await toPython(content)) {
          if (message.method === "custom") fire("msg:custom", message.content);
          else fire("change:_snapshot", Object.assign(state, message.state));
        }
      });
    },
  };
  widget.default.render({ model, el: holder });
}
