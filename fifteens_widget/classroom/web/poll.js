const PATIENCE_MS = 8000;

/**
 * Ask the server for JSON again and again, one request at a time. Unlike a socket, this needs no
 * mending after a tablet has slept or the server has been restarted.
 * @template Reply
 * @param {() => string} address
 * @param {number} pauseMs
 * @param {(reply: Reply) => void} onReply
 * @param {(status: number) => void} [onFailure] Given 0 when there was no answer at all.
 */
export async function poll(address, pauseMs, onReply, onFailure) {
  for (;;) {
    const abandon = new AbortController();
    const timer = setTimeout(() => abandon.abort(), PATIENCE_MS);
    const response = await fetch(address(), { signal: abandon.signal }).catch(() => null);
    const reply = response?.ok ? await response.json().catch(() => null) : null;
    clearTimeout(timer);
    if (reply) onReply(reply);
    else onFailure?.(response?.status ?? 0);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
