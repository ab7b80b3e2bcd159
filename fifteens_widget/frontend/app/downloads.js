/** @import { Download } from "./types.d.ts" */

const STALLED_AFTER_MS = 45_000;
const WASM = "application/wasm";

/**
 * Start the downloads together. `whole` settles once each has come at its right size.
 * @param {Download[]} files
 * @param {(fraction: number) => void} onProgress
 * @param {(error: unknown) => Promise<never>} onFailure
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
  const write = (/** @type {Uint8Array} */ chunk) => {
    length += chunk.length;
    count(chunk.length);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  if (length !== size) throw new Error(`${path} has ${length} bytes, not ${size}.`);
}
