import { phrase } from "./phrases.js";

/** A notice's action. While the server is down, a reload would end on the browser's error page. */
export function reloadAction() {
  const run = async () => {
    const isKeptHere = navigator.serviceWorker?.controller;
    const ask = () => fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (isKeptHere || (await ask())) location.reload();
  };
  return { label: phrase("Reload"), run };
}
