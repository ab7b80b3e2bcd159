// Unlike a socket, asking again and again needs no mending after a sleep or a restart.

const PATIENCE_MS = 30_000;

/**
 * @param {number} pauseMs
 * @param {() => Promise<void>} work
 */
export async function repeat(pauseMs, work) {
  for (;;) {
    await work().catch(reportError);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/**
 * The server's answer, or null if none came.
 * @param {URL | string} address
 * @param {RequestInit} [options]
 * @param {number} [patienceMs]
 */
export async function request(address, options = {}, patienceMs = PATIENCE_MS) {
  const abandon = new AbortController();
  const timer = setTimeout(() => abandon.abort(), patienceMs);
  try {
    const response = await fetch(address, { ...options, signal: abandon.signal });
    const { ok, status } = response;
    return { ok, status, data: ok && options.method !== "HEAD" ? await response.json() : null };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
