/** @import { Stage } from "../link/screen.js" */
/** @import { Envelope } from "../link/types.d.ts" */

import { screen } from "../link/screen.js";
import { StandIn } from "../link/stand-in.js";
import { usePageCatalogue } from "../page/words.js";
import { phrase } from "../ui/phrases.js";
import { repeat, request } from "./requests.js";

const REFRESH_MS = 700;
const LARGEST_UPLOAD = 20_000_000;

/** Names this page's session. */
const PAGE = Math.random().toString(36).slice(2);

/**
 * Give a file to the open tab's `take_file`. The snapshot says what came of it.
 * @param {string} purpose
 * @param {File} file
 */
export function upload(purpose, file) {
  return sendFile(purpose, file);
}

/** @type {(purpose: string, file: File) => Promise<void>} */
let sendFile = async () => {};

/**
 * Show a view of a session that lives in the class server, and keep it up to date.
 * @template {Envelope} Snapshot
 * @template Command
 * @param {(stage: Stage<Snapshot, Command>) => void} view
 */
export function showPolled(view) {
  const { state = "", xsrf = "" } = document.body.dataset;
  let commandsAnswered = 0;
  let queue = Promise.resolve();

  /**
   * @param {RequestInit} [options]
   * @param {Record<string, string>} [file] its purpose and name
   */
  const ask = async (options, file) => {
    const address = new URL(state, location.href);
    const [tab, lang] = ["tab", "lang"].map(
      (name) => new URLSearchParams(location.search).get(name) ?? "",
    );
    if (file) address.pathname = "/teacher/upload";
    for (const [name, value] of Object.entries({ page: PAGE, tab, lang, ...file })) {
      address.searchParams.set(name, value);
    }
    const reply = await request(address, options);
    if (reply?.status === 403) location.reload(); // The page that comes says what to do.
    return reply?.ok ? reply : null;
  };

  /**
   * @param {BodyInit} body
   * @param {Record<string, number>} handled what to give up on, if no answer comes
   * @param {Record<string, string>} [file]
   */
  const post = async (body, handled, file) => {
    const headers = { "X-XSRFToken": xsrf, "Content-Type": "application/octet-stream" };
    const reply = await ask({ method: "POST", headers, body }, file);
    commandsAnswered++;
    const problem = phrase("That did not reach the class server.");
    show(reply?.data ?? { ...model.snapshot, problem, handled });
  };
  sendFile = async (purpose, file) => {
    if (file.size <= LARGEST_UPLOAD) return post(file, {}, { purpose, name: file.name });
    show({ ...model.snapshot, problem: phrase("That file is too big. The limit is 20 MB.") });
  };

  const show = (/** @type {object} */ snapshot) =>
    Object.assign(model, { snapshot }).emit("change:snapshot");
  const model = new StandIn(async (message) => {
    const command = /** @type {{ do: string, view: string, number: number }} */ (message);
    if (command.do === "ping") {
      if (await ask({ method: "HEAD" })) model.emit("msg:custom");
      return;
    }
    // One at a time, since a command that another has overtaken would be skipped.
    queue = queue
      .then(() => post(JSON.stringify(message), { [command.view]: command.number }))
      .catch(reportError);
  });
  model.catalogue = usePageCatalogue();

  repeat(REFRESH_MS, async () => {
    const [before, isFirst] = [commandsAnswered, !model.snapshot];
    const reply = await ask();
    if (!reply || before !== commandsAnswered) return; // It may be older than the command's.
    if (JSON.stringify(reply.data) === JSON.stringify(model.snapshot)) model.emit("msg:custom");
    else show(reply.data);
    if (isFirst) screen(view).render({ model, el: document.body });
  });
}
