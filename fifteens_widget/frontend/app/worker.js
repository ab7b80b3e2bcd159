/** @import { Download, Failure, PythonFiles, Report, Request } from "./types.d.ts" */

import { download, downloadAll } from "./downloads.js";

const START = `
from fifteens_widget.hosting.site.bridge import Bridge
Bridge().answer
`;

/** @param {Report} report */
const post = (report) => postMessage(report);

/**
 * Run Python away from the page, so that cards move and buttons answer while it thinks.
 * @param {PythonFiles} files
 */
function work(files) {
  const ready = start(files).catch((error) => fail("browser", error));
  /** @type {Set<Download>} */
  const fetched = new Set();
  /** @type {(file: Download | undefined, onFailure: (error: unknown) => void) => Promise<void>} */
  const add = async (file, onFailure) => {
    if (!file || fetched.has(file)) return;
    fetched.add(file);
    const unpack = async (/** @type {ArrayBuffer} */ archive) => (await ready).unpack(archive);
    await download(file).then(unpack, (error) => {
      fetched.delete(file);
      onFailure(error);
    });
  };
  /** @type {Promise<unknown>} */
  let queue = ready;
  addEventListener("message", ({ data }) => {
    /** @type {Request} */
    const request = JSON.parse(data);
    const needs = [
      add(files.languages[request.language ?? ""], () => {}), // English will do.
      request.screen !== "table" && add(files.teaching, (error) => fail("download", error)),
    ];
    queue = Promise.all([ready, queue, ...needs]).then(([{ answer }]) => {
      try {
        post(answer(data));
      } catch (error) {
        // After an exception Python carries on, as a kernel would. After anything else it cannot.
        const isException = error instanceof Error && error.name === "PythonError";
        if (isException && !("open" in request)) console.error(error);
        else fail("crash", error);
      }
      post({ kind: "handled" });
    });
  });
}

/**
 * @param {PythonFiles} files
 * @returns {Promise<{ answer(request: string): string, unpack(archive: ArrayBuffer): void }>}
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
    const unpack = (/** @type {ArrayBuffer} */ zip) => {
      pyodide.unpackArchive(zip, "zip");
      pyodide.runPython("__import__('sys').path_importer_cache.clear()");
    };
    unpack(archive);
    return { answer: pyodide.runPython(START), unpack };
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
