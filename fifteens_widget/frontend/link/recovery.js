// On a slow device, anywidget and JupyterLab each give up on a widget after two seconds, for good.
// This is all that our screens know of their insides. pyproject.toml bounds anywidget's version.

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const LABS_PATIENCE_MS = 2000;
const LOOKS = 10;

/**
 * A widget's `initialize`. It does nothing outside Jupyter.
 * @param {{ model: any }} widget
 */
export function recover({ model }) {
  const manager = model.widget_manager;
  if (!manager?.restored) return;
  hearAgain(model.set({})); // anywidget hands out a stand-in, but `set` returns the model itself.
  if (manager.context) watchForLostOutputs(manager);
}

/**
 * Once it has "failed to initialize" a model, anywidget rejects every message for it.
 * @param {any} model
 */
function hearAgain(model) {
  const nothing = { content: { data: {} } };
  model._handle_comm_msg(nothing).catch(() => {
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm.on_msg(plainWidget._handle_comm_msg.bind(model));
    model.comm.send({ method: "request_state" }, {});
  });
}

/**
 * After a reload, JupyterLab may say "model not found" of a model that came while it was busy.
 * @param {any} manager
 */
async function watchForLostOutputs(manager) {
  const watched = Symbol.for("fifteens: watching for lost outputs");
  if (manager[watched]) return;
  manager[watched] = true;
  for (let looks = 0; looks < LOOKS && !manager.isDisposed; looks += manager.restoredStatus) {
    await new Promise((resolve) => setTimeout(resolve, LABS_PATIENCE_MS));
    await drawLostOutputs(manager);
  }
}

/** @param {any} manager */
async function drawLostOutputs(manager) {
  const messages = document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets");
  if (![...messages].some((node) => node.textContent?.endsWith("model not found"))) return;
  for (const { outputs } of manager.context?.model.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      const output = outputs.get(index);
      const id = output.data[WIDGET_VIEW]?.model_id;
      const views = manager.has_model(id) && (await manager.get_model(id)).views;
      if (views && Object.keys(views).length === 0) output.setData({ data: output.data });
    }
  }
}
