/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/types.d.ts" */

import { screen } from "../link/screen.js";
import { StandIn } from "../link/stand-in.js";
import { usePageCatalogue } from "../page/words.js";
import { phrase } from "../ui/phrases.js";
import { repeat, request } from "./requests.js";

const REFRESH_MS = 700;

/**
 * Show a view of a session that lives in the class server, and keep it up to date.
 * @template {Envelope} Snapshot
 * @template Command
 * @param {(stage: Stage<Snapshot, Command>) => void} view
 * @param {() => Record<string, string>} [choices] what to add to each request's address
 */
export function showPolled(view, choices = () => ({})) {
  const { state = "", xsrf = "" } = document.body.dataset;
  const address = new URL(state, location.href);
  let commandsAnswered = 0;

  /** @param {RequestInit} [options] */
  const ask = async (options) => {
    for (const [name, value] of Object.entries(choices())) address.searchParams.set(name, value);
    const reply = await request(address, options);
    if (reply?.status === 403) location.reload(); // The page that comes says what to do.
    return reply?.ok ? reply : null;
  };

  const show = (/** @type {object} */ snapshot) =>
    Object.assign(model, { snapshot }).emit("change:snapshot");
  const model = new StandIn(async (message) => {
    const command = /** @type {{ do: string, view: string, number: number }} */ (message);
    if (command.do === "ping") {
      if (await ask({ method: "HEAD" })) model.emit("msg:custom");
      return;
    }
    const body = JSON.stringify(message);
    const reply = await ask({ method: "POST", headers: { "X-XSRFToken": xsrf }, body });
    commandsAnswered++;
    const problem = phrase("That did not reach the class server.");
    show(
      reply?.data ?? { ...model.snapshot, problem, handled: { [command.view]: command.number } },
    );
  });
  model.catalogue = usePageCatalogue();

  repeat(REFRESH_MS, async () => {
    const [before, isFirst] = [commandsAnswered, !model.snapshot];
    const reply = await ask();
    if (!reply || before !== commandsAnswered) return; // It may be older than the command's.
    show(reply.data);
    if (isFirst) screen(view).render({ model, el: document.body });
  });
}
