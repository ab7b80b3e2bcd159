/** @import { Model } from "./types.d.ts" */

/**
 * Show any ipywidget inside a view, until `signal` says to stop.
 * @param {{ model: Model, signal: AbortSignal }} stage
 * @param {string} id its `model_id`
 * @param {HTMLElement} host
 * @returns {Promise<boolean>} false where there is no Jupyter to show it
 */
export async function showGuest({ model, signal }, id, host) {
  const manager = /** @type {any} */ (model).widget_manager;
  if (!manager?.create_view) return false;
  const view = await manager.create_view(await manager.get_model(id));
  // Lumino attaches only to what is on the page, and a view is drawn before it is put there.
  while (!host.isConnected && !signal.aborted) await new Promise((go) => setTimeout(go, 50));
  if (signal.aborted) {
    view.remove();
    return false;
  }
  const { luminoWidget: widget } = view;
  widget.constructor.attach(widget, host);
  signal.addEventListener("abort", () => {
    if (!widget.node.isConnected) document.body.append(widget.node); // Or detaching it throws.
    view.remove();
  });
  return true;
}
