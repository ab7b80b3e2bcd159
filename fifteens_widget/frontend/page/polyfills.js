// What Voilà, ipywidgets and anywidget call, and the oldest browsers that we support lack.
AbortSignal.any ??= (signals) => {
  const first = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) first.abort(signal.reason);
    signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
  }
  return first.signal;
};

AbortSignal.timeout ??= (milliseconds) => {
  const timer = new AbortController();
  setTimeout(() => timer.abort(new DOMException("Timed out", "TimeoutError")), milliseconds);
  return timer.signal;
};

AbortSignal.prototype.throwIfAborted ??= function () {
  if (this.aborted) throw this.reason;
};
