/** @import { Failure, PythonFiles, Report } from "./types.d.ts" */

import { downloadAll } from "./downloads.js";

const START = `
from fifteens_widget.hosting.site.bridge import Bridge
lambda post: Bridge(post).receive
`;

/** @param {Report} report */
const post = (report) => postMessage(report);

/**
 * Run Python away from the page, so that cards move and buttons answer while it thinks.
 * @param {PythonFiles} files
 */
function work(files) {
  const ready = start(files).catch((error) => fail("browser", error));
  addEventListener("message", async ({ data }) => {
    const receive = await ready;
    try {
      receive(data);
    } catch (error) {
      // After an exception Python carries on, as a kernel would. After anything else it cannot.
      const isException = error instanceof Error && error.name === "PythonError";
      if (isException && !("open" in JSON.parse(data))) console.error(error);
      else fail("crash", error);
    }
    post({ kind: "handled" });
  });
}

/**
 * @param {PythonFiles} files
 * @returns {Promise<(request: string) => void>}
 */
async function start(files) {
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is switched off.");
  const { responses, whole } = downloadAll(
    [files.wasm, files.library, files.package],
    (fraction) =>
      post({ kind: "progress", stage: fraction < 1 ? "fetching" : "starting", fraction }),
    (error) => fail("download", error),
  );
  const [wasm, library, game] = responses;
  /** @param {unknown} error A file that came damaged is the likelier cause, so that goes first. */
  const blameBrowser = (error) => whole.then(() => fail("browser", error));
  const scripts = Promise.all([import(files.loader), import(files.glue)]).catch((error) =>
    fail(error instanceof SyntaxError ? "browser" : "download", error),
  );
  const [{ loadPyodide }, { default: createPyodideModule }] = await scripts;

  // Pyodide asks for its two large files by fixed names, and gets the downloads under way.
  globalThis.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : library);
  // It also waits for ever if its WebAssembly will not start.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch(blameBrowser);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: { info: files.about, packages: {} },
    createPyodideModule,
  }).catch(blameBrowser);

  await whole;
  const archive = await (await game).arrayBuffer();
  post({ kind: "progress", stage: "dealing", fraction: 1 });
  try {
    pyodide.unpackArchive(archive, "zip");
    return pyodide.runPython(START)(post);
  } catch (error) {
    return fail("crash", error);
  }
}

/**
 * @param {Failure["cause"]} cause
 * @param {unknown} error
 * @returns {Promise<never>} never settled, since the page ends this worker
 */
function fail(cause, error) {
  const detail = error instanceof Error ? error.message : String(error);
  post({ kind: "failed", failure: { cause, detail } });
  return new Promise(() => {});
}

export default work;
