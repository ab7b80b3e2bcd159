/** @import { Download } from "./types.d.ts" */

const STALLED_AFTER_MS = 45_000;
const WASM = "application/wasm";
const { fetch } = globalThis; // The worker replaces it, for Pyodide's sake.

/**
 * One small file, whole.
 * @param {Download} file
 */
export function download(file) {
  return new Promise((resolve, reject) => {
    const giveUp = (/** @type {unknown} */ error) => new Promise(() => reject(error));
    const { responses, whole } = downloadAll([file], () => {}, giveUp);
    whole.then(async () => resolve((await responses[0]).arrayBuffer()));
  });
}

/**
 * Start the downloads together. `whole` settles once each has come at its right size.
 * @param {Download[]} files
 * @param {(fraction: number) => void} onProgress
 * @param {(error: unknown) => Promise<any>} onFailure
 */
export function downloadAll(files, onProgress, onFailure) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let [received, reported, stall] = [0, 0, 0];
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    clearTimeout(stall);
    if (received < total) {
      stall = setTimeout(() => onFailure("The download has stopped."), STALLED_AFTER_MS);
      if (received - reported < total / 100) return;
    }
    reported = received;
    onProgress(Math.min(received / total, 1));
  };
  count(0);
  const started = files.map((file) => start(file).catch(onFailure));
  const measured = files.map(async (file, at) => measure((await started[at]).copy, file, count));
  return {
    responses: started.map(async (each) => (await each).response),
    whole: Promise.all(measured).catch(onFailure),
  };
}

/** @param {Download} file */
async function start({ path }) {
  // The host is asked each time, or a damaged copy in the browser's cache would outlive its repair.
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: the server answered ${response.status}.`);
  const copy = response.clone();
  // Browsers compile WebAssembly as it arrives, but only under a type that some hosts do not know.
  if (path.endsWith(".wasm") && response.headers.get("content-type") !== WASM) {
    return { copy, response: new Response(response.body, { headers: { "content-type": WASM } }) };
  }
  return { copy, response };
}

/**
 * @param {Response} response
 * @param {Download} file
 * @param {(bytes: number) => void} count
 */
async function measure(response, { path, size }, count) {
  let length = 0;
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    length += part.value.length;
    count(part.value.length);
  }
  if (length !== size) throw new Error(`${path} has ${length} bytes, not ${size}.`);
}
