/** @import { Download, Failure, PythonFiles, Report } from "./types.d.ts" */

const STALLED_AFTER_MS = 45_000;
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
  const [wasm, library, game] = downloadAll([files.wasm, files.library, files.package]);
  const scripts = Promise.all([import(files.loader), import(files.glue)]).catch((error) =>
    fail(error instanceof SyntaxError ? "browser" : "download", error),
  );
  const [{ loadPyodide }, { default: createPyodideModule }] = await scripts;

  // Pyodide asks for its two large files by fixed names, and gets the downloads under way.
  globalThis.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : library);
  // It also waits for ever if its WebAssembly will not start.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) =>
      fail(error instanceof TypeError ? "download" : "browser", error),
    );
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: { info: files.about, packages: {} },
    createPyodideModule,
  });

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
 * Start the downloads together, and report how much of them has come.
 * @param {Download[]} downloads
 */
function downloadAll(downloads) {
  const total = downloads.reduce((sum, { size }) => sum + size, 0);
  let [received, reported, stall] = [0, 0, 0];
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    clearTimeout(stall);
    if (received >= total) return post({ kind: "progress", stage: "starting", fraction: 1 });
    stall = setTimeout(() => fail("download", "The download has stopped."), STALLED_AFTER_MS);
    if (received - reported < total / 100) return;
    reported = received;
    post({ kind: "progress", stage: "fetching", fraction: received / total });
  };
  count(0);
  return downloads.map((each) => download(each, count).catch((error) => fail("download", error)));
}

/**
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function download(file, count) {
  const response = await fetch(file.path);
  if (!response.ok) throw new Error(`${file.path}: the server answered ${response.status}.`);
  measure(response.clone(), file, count).catch((error) => fail("download", error));
  // Browsers compile WebAssembly as it arrives, but only under a type that some hosts do not know.
  const type = "application/wasm";
  const isMislabelled =
    file.path.endsWith(".wasm") && response.headers.get("content-type") !== type;
  return isMislabelled
    ? new Response(response.body, { headers: { "content-type": type } })
    : response;
}

/**
 * @param {Response} response
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function measure(response, { path, size }, count) {
  let length = 0;
  const write = (/** @type {Uint8Array} */ chunk) => {
    length += chunk.length;
    count(chunk.length);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  if (length !== size) throw new Error(`${path} has ${length} bytes, not ${size}.`);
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
